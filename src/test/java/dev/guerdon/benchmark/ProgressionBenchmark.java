package dev.guerdon.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.testing.Json;
import dev.guerdon.views.AwardExplanations;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An award of five steps, against the same formulas in the GoRules Zen engine. */
class ProgressionBenchmark {
    private static final int ROUNDS = 5;
    private static final int SECONDS = 2;

    private final Award award = TestRules.of("""
            {progression: {lookups: {party: {'1': 1, '3': 1.166, '4': 1.3, '5': 1.4}}, tracks: {t: {}}, awards: {kill: {track: 't', steps: [
              {name: 'gap', formula: 'monster.level - level'},
              {name: 'base', formula: '5 * level + 45'},
              {name: 'factor', formula: 'if(gap >= 0, 1 + 0.05 * min(gap, 4), max(0, 1 + gap / 8))'},
              {name: 'bonus', formula: 'lookup("party", partySize)'},
              {name: 'amount', formula: 'floor(base * factor * bonus * level / partyLevels)'}]}}}}""").progression().awards().get("kill");
    private final Random random = new Random(1);
    private final List<Award.Occasion> occasions =
            Stream.generate(this::occasion).limit(10_000).toList();

    /** Kept, so that the compiler cannot leave out the making of their steps. */
    private final Object[] results = new Object[256];

    @Test
    void anAwardAgainstZen() throws IOException {
        try (Zen zen = new Zen(
                "awards.js",
                Json.json(occasions.stream()
                        .map(ProgressionBenchmark::asJson)
                        .toList()
                        .toString()))) {
            assertThat(zen.answers())
                    .containsExactlyElementsOf(occasions.stream()
                            .map(occasion -> Long.toString(calculate(occasion).amount()))
                            .toList());
            Function<Award.Occasion, Object> writtenOut = occasion -> AwardExplanations.steps(calculate(occasion));
            perSecond(writtenOut);
            Rounds inZen = new Rounds();
            Rounds withSteps = new Rounds();
            Rounds asText = new Rounds();
            for (int round = 0; round < ROUNDS; round++) {
                inZen.add(zen.perSecond(SECONDS));
                withSteps.add(perSecond(this::calculate));
                asText.add(perSecond(writtenOut));
            }
            System.out.printf(
                    "RESULT Zen %.0f a second; with steps %.0f, ratio %s; with the steps written out %.0f, ratio %s%n",
                    inZen.median(),
                    withSteps.median(),
                    withSteps.against(inZen),
                    asText.median(),
                    asText.against(inZen));
        }
    }

    private Award.Result calculate(Award.Occasion occasion) {
        return award.calculate(occasion, new Work(Work.OF_ONE_PAYMENT));
    }

    private double perSecond(Function<Award.Occasion, Object> work) {
        long startedAtNanos = System.nanoTime();
        long done = 0;
        while (System.nanoTime() - startedAtNanos < TimeUnit.SECONDS.toNanos(SECONDS)) {
            for (Award.Occasion occasion : occasions) {
                results[(int) (done++ % results.length)] = work.apply(occasion);
            }
        }
        assertThat(results).doesNotContainNull();
        return done * 1e9 / (System.nanoTime() - startedAtNanos);
    }

    private Award.Occasion occasion() {
        int level = 8 + random.nextInt(50);
        int partySize = 1 + random.nextInt(5);
        Monster monster =
                new Monster(null, 0, 0, 0, null, Map.of("monster.level", Fraction.of(level - 7L + random.nextInt(14))));
        return new Award.Occasion(
                level,
                partySize,
                level * partySize + random.nextInt(partySize),
                new Prey("m", monster),
                Map.of(),
                Boost.NONE);
    }

    private static String asJson(Award.Occasion occasion) {
        return "{level: %d, partySize: %d, partyLevels: %d, monster: {level: %s}}"
                .formatted(
                        occasion.level(),
                        occasion.partySize(),
                        occasion.partyLevels(),
                        occasion.monster().monster().values().get("monster.level"));
    }
}
