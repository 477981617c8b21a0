package dev.guerdon.simulation.loot;

import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.PityCounts;
import dev.guerdon.rules.loot.odds.OutOfWork;
import dev.guerdon.rules.loot.odds.TableOdds;
import dev.guerdon.rules.loot.odds.TableTree;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all the blocks of one sample share, under one ruleset. */
final class Hunt {
    private static final long MAX_STEPS_TO_SOLVE = 50_000_000;

    /** The longest average wait for which a warm-up leaves no trace of the fresh counters. */
    private static final long MAX_WAIT_TO_WARM_UP = KillSampler.BLOCK_KILLS / 10;

    final Ruleset ruleset;
    final Encounter encounter;
    final long mostGold;

    /** Null if the counters have too many states to solve. */
    private final @Nullable Function<Luck, PityCounts> typicalCounts;

    Hunt(Ruleset ruleset, Encounter encounter) {
        this.ruleset = ruleset;
        this.encounter = encounter;
        this.mostGold = encounter
                .circumstances()
                .boost()
                .coins(encounter.monster().maxGold()
                        + TableTree.of(encounter, steps -> {}).mostGold());
        if (mostGold > Long.MAX_VALUE / KillSampler.BLOCK_KILLS) {
            throw new Refusal(ErrorCode.TOO_MUCH_WORK, Phrase.of("simulation.totalTooLarge", Amounts.MAX));
        }
        this.typicalCounts = encounter.counters().isEmpty() ? luck -> PityCounts.fresh() : solve(encounter);
    }

    private static @Nullable Function<Luck, PityCounts> solve(Encounter encounter) {
        try {
            return new TableOdds(TableTree.of(encounter, OutOfWork.after(MAX_STEPS_TO_SOLVE))).typicalCounts();
        } catch (Incalculable | OutOfWork tooLarge) {
            if (TableTree.of(encounter, steps -> {}).longestPityWait() > MAX_WAIT_TO_WARM_UP) {
                throw new Incalculable(
                        Incalculable.Kind.TOO_MANY_STATES,
                        Phrase.of("simulation.tooSlowToSample", MAX_WAIT_TO_WARM_UP));
            }
            return null;
        }
    }

    /**
     * The counts of each killer at the start of a block. They are those of a character that has played for long, since
     * fresh ones in every block would make the drops too rare.
     */
    List<PityCounts> countsAtStart(long seed, int killers) {
        Luck luck = new SeededLuck(seed, 0);
        if (typicalCounts != null) {
            return Stream.generate(() -> typicalCounts.apply(luck))
                    .limit(killers)
                    .toList();
        }
        // One character warms up, and each killer takes its counts from a random moment after that.
        PityCounts warming = PityCounts.fresh();
        List<PityCounts> counts = new ArrayList<>();
        for (int kill = 0; counts.size() < killers; kill++) {
            HeavyWork.stopIfAbandoned();
            encounter.spoils(new KillLuck(SeededLuck.seedOfRun(seed, kill), SeededLuck::new), warming);
            if (kill >= KillSampler.BLOCK_KILLS
                    && luck.below(Math.max(1, KillSampler.BLOCK_KILLS / 2 / killers)) == 0) {
                counts.add(new PityCounts(warming.of(encounter.counters())));
            }
        }
        return counts;
    }
}
