package dev.guerdon.simulation.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.contract.model.LootSample;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.simulation.Sides;
import dev.guerdon.testing.Threads;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Kills a second, against a loop that only draws the random numbers of the same kills. It runs only when named. */
@State(Scope.Benchmark)
@OperationsPerInvocation(MonteCarloBenchmark.KILLS)
@Fork(value = 3, jvmArgs = "-Xmx512m")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class MonteCarloBenchmark {
    static final int KILLS = 1_000_000;
    private static final long SEED = 7;
    private static final List<String> FIVE = List.of("a", "b", "c", "d", "e");

    @Param({"alone", "partyOfFive"})
    public String hunters;

    private final HeavyWork one = Threads.of(1);
    private final HeavyWork two = Threads.of(2);
    private Drafts.Pair rulesets;
    private KillSampler hunt;

    /** The bound of every draw, in order. A 0 ends a stream. */
    private long[] bounds;

    private int recorded;
    private long sumOfDraws;

    @Setup
    public void recordTheDraws() {
        rulesets = Sides.alone(Sides.draft("{}"));
        KillSampler.Party party = hunters.equals("alone")
                ? null
                : new KillSampler.Party(
                        PartyTurns.of(FIVE, PartyTurns.Mode.RANDOM),
                        null,
                        FIVE.stream()
                                .map(member -> new NeedGreedVote.Voter(member, null))
                                .toList());
        hunt = new KillSampler(Quarry.monster("ettin"), SEED, party, null);
        DropTables tables = rulesets.main().dropTables();
        Monster ettin = tables.rules().monsters().get("ettin");
        bounds = new long[20 * KILLS];
        PartyTally shares = null;
        long allGold = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            KillLuck luck = new KillLuck(SeededLuck.seedOfRun(SEED, kill), SeededLuck::new);
            long gold = DropTables.gold(ettin, recording(luck.forGold()));
            recorded++;
            List<Drop> drops = TestRules.drops(tables, "ettin", recording(luck.forDrops()));
            recorded++;
            if (party != null) {
                shares = kill % KillSampler.BLOCK_KILLS == 0
                        ? new PartyTally(party, Boost.NONE, Drop::contested)
                        : shares;
                Luck forSharing = recording(luck.forSharing());
                shares.share(shares.drawKiller(forSharing), new Spoils(gold, Map.of(), drops), forSharing);
                recorded++;
            }
            allGold += gold;
        }
        assertThat(onlyDraws()).isEqualTo(sumOfDraws);
        assertThat(oneThread()).isEqualTo(twoThreads());
        assertThat(oneThread().getGold().getTotal()).isEqualTo(allGold);
    }

    private Luck recording(Luck luck) {
        return bound -> {
            bounds[recorded++] = bound;
            long drawn = luck.below(bound);
            sumOfDraws += drawn;
            return drawn;
        };
    }

    @Benchmark
    public long onlyDraws() {
        int streams = hunt.party() == null ? 2 : 3;
        long sum = 0;
        int next = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            long seed = SeededLuck.seedOfRun(SEED, kill);
            for (int stream = 0; stream < streams; stream++, next++) {
                SeededLuck luck = new SeededLuck(seed, stream);
                while (bounds[next] != 0) {
                    sum += luck.below(bounds[next++]);
                }
            }
        }
        return sum;
    }

    @Benchmark
    public LootSample oneThread() {
        return hunt.sample(rulesets, 0, KILLS, one);
    }

    @Benchmark
    public LootSample twoThreads() {
        return hunt.sample(rulesets, 0, KILLS, two);
    }

    @Test
    void measure() throws RunnerException {
        Map<String, Double> speeds = new HashMap<>();
        for (RunResult result : new Runner(new OptionsBuilder()
                        .include(getClass().getName())
                        .shouldFailOnError(true)
                        .build())
                .run()) {
            speeds.put(
                    result.getParams().getParam("hunters")
                            + result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getScore());
        }
        assertThat(speeds).hasSize(6);
        for (String who : List.of("alone", "partyOfFive")) {
            double single = speeds.get(who + "oneThread");
            System.out.printf(
                    Locale.ROOT,
                    "RESULT %s: %.0f kills a second, %.3f of only drawing, and %.2f times that on two threads%n",
                    who,
                    single,
                    single / speeds.get(who + "onlyDraws"),
                    speeds.get(who + "twoThreads") / single);
        }
    }
}
