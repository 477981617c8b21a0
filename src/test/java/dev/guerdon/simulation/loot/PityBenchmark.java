package dev.guerdon.simulation.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.benchmark.Rounds;
import dev.guerdon.contract.model.LootSample;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.simulation.Sides;
import dev.guerdon.testing.Json;
import dev.guerdon.testing.Starters;
import dev.guerdon.testing.Threads;
import org.junit.jupiter.api.Test;

/** Sampled wishes of the gacha starter, against the same tables without their pity. */
class PityBenchmark {
    private static final int KILLS = 3_000_000;

    private final HeavyWork oneThread = Threads.of(1);
    private final Quarry banner = new Quarry("banner", true, Circumstances.PLAIN);

    @Test
    void samplingWithPityAgainstWithout() {
        JsonNode plain = Json.json(Starters.rules("gacha"));
        plain.findParents("pity").forEach(entry -> ((ObjectNode) entry).remove("pity"));
        Ruleset with = new Ruleset("with@1", null, TestRules.of(Starters.rules("gacha")), false);
        Ruleset without = new Ruleset("without@1", null, TestRules.of(plain.toString()), false);
        Rounds withPity = new Rounds();
        Rounds withoutPity = new Rounds();
        for (int round = -3; round < 5; round++) {
            double first = killsPerSecond(with);
            double second = killsPerSecond(without);
            if (round >= 0) {
                withPity.add(first);
                withoutPity.add(second);
            }
        }
        System.out.printf(
                "RESULT with pity %.0f kills a second, without %.0f, ratio %s%n",
                withPity.median(), withoutPity.median(), withPity.against(withoutPity));
    }

    private double killsPerSecond(Ruleset ruleset) {
        long startedAtNanos = System.nanoTime();
        LootSample sample = new KillSampler(banner, 7, null, null).sample(Sides.alone(ruleset), 0, KILLS, oneThread);
        double speed = KILLS * 1e9 / (System.nanoTime() - startedAtNanos);
        double exact = new ExactOdds(ruleset, Sides.WITH_KEY)
                .of(banner, null)
                .getItems()
                .get("comet")
                .getPerKill();
        assertThat(sample.getItems().get("comet").getMean()).isCloseTo(exact, withinPercentage(3));
        return speed;
    }
}
