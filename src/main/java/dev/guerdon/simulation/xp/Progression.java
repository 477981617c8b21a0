package dev.guerdon.simulation.xp;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.CareerPoint;
import dev.guerdon.contract.model.ProgressionCurves;
import dev.guerdon.contract.model.RaceCurve;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Weighted;
import dev.guerdon.rules.xp.Gain;
import dev.guerdon.rules.xp.XpRules;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.Histograms;
import dev.guerdon.simulation.WorkAllowance;
import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays many careers for each race. All races use the same seeds, so that they can be compared. */
record Progression(Career career, int runs, int points, long seed) {
    private static final long STEPS_WITHOUT_KEY = 100_000_000;
    private static final int STEPS_FOR_A_POINT = 10;
    private static final int STEPS_FOR_A_RULE = 100;
    private static final int BLOCK_RUNS = 250;
    private static final long MILLION = 1_000_000;

    /** The XP and levels of all runs at the end of one cycle. */
    private static final class Standing {
        private final Map<Long, Long> runsByXp = new HashMap<>();
        private BigInteger xp = BigInteger.ZERO;
        private long levels;

        void count(long runXp, int level) {
            runsByXp.merge(Histograms.floor(runXp), 1L, Long::sum);
            xp = xp.add(BigInteger.valueOf(runXp));
            levels += level;
        }

        void absorb(Standing other) {
            other.runsByXp.forEach((bin, count) -> runsByXp.merge(bin, count, Long::sum));
            xp = xp.add(other.xp);
            levels += other.levels;
        }
    }

    void requireAllowed(Ruleset ruleset, Collection<String> races, WorkAllowance allowance) {
        double stepsForALevel = (double) STEPS_FOR_A_RULE * career.actions().size() * races.size();
        allowance.require("/levelUps", career.levelUps().size(), stepsForALevel, STEPS_WITHOUT_KEY);
        double stepsForARun = races.stream()
                .mapToDouble(race ->
                        career.cycles() * (career.actionPoints(ruleset.xp(), race) + career.deathsPerCycle() + 2)
                                + STEPS_FOR_A_POINT * points)
                .sum();
        allowance.require("/runs", runs, stepsForARun, STEPS_WITHOUT_KEY);
    }

    ProgressionCurves curves(Ruleset ruleset, Collection<String> races, HeavyWork work) {
        return new ProgressionCurves(
                ruleset.ref(),
                ruleset.draft(),
                Long.toString(seed),
                (long) runs,
                races.stream().map(race -> curve(ruleset.xp(), race, work)).toList());
    }

    private RaceCurve curve(XpRules rules, String race, HeavyWork work) {
        Map<Integer, Career.Gains> byLevel = new ConcurrentHashMap<>();
        IntFunction<Career.Gains> gainsAt =
                level -> byLevel.computeIfAbsent(level, same -> career.gains(rules, race, level));
        int actionPoints = career.actionPoints(rules, race);
        List<Standing> standings = work.fold(
                (runs + BLOCK_RUNS - 1) / BLOCK_RUNS, block -> block(block, actionPoints, gainsAt), (kept, more) -> {
                    IntStream.range(0, kept.size())
                            .forEach(point -> kept.get(point).absorb(more.get(point)));
                    return kept;
                });
        return new RaceCurve(
                race,
                actionPoints,
                IntStream.range(0, standings.size())
                        .mapToObj(point -> point(cycleOf(point), standings.get(point)))
                        .toList());
    }

    private int cycleOf(int point) {
        return career.cycles() * (point + 1) / Math.min(points, career.cycles());
    }

    private List<Standing> block(int block, int actionPoints, IntFunction<Career.Gains> gainsAt) {
        List<Standing> standings = Stream.generate(Standing::new)
                .limit(Math.min(points, career.cycles()))
                .toList();
        Weighted<Integer> mix = new Weighted<>(
                IntStream.range(0, career.actions().size()).boxed().toList(),
                action -> career.actions().get(action).weight());
        for (int run = block * BLOCK_RUNS; run < Math.min(runs, (block + 1) * BLOCK_RUNS); run++) {
            play(SeededLuck.seedOfRun(seed, run), actionPoints, mix, gainsAt, standings);
        }
        return standings;
    }

    private void play(
            long runSeed,
            int actionPoints,
            Weighted<Integer> mix,
            IntFunction<Career.Gains> gainsAt,
            List<Standing> standings) {
        // Deaths have their own random stream, so they fall in the same cycles however many actions a race has.
        Luck forActions = new SeededLuck(runSeed, 0);
        Luck forDeaths = new SeededLuck(runSeed, 1);
        long deathsInMillionths = Math.round(career.deathsPerCycle() * MILLION);
        long xp = 0;
        int levelUps = levelUpsAt(0, 0);
        int point = 0;
        for (int cycle = 1; cycle <= career.cycles(); cycle++) {
            HeavyWork.stopIfAbandoned();
            Career.Gains gains = gainsAt.apply(career.firstLevel() + levelUps);
            xp = AnswerNumbers.sum(xp, gains.turn());
            for (int spent = 0; spent < actionPoints; spent++) {
                xp = AnswerNumbers.sum(xp, gains.byAction().get(mix.draw(forActions)));
            }
            for (long deaths = (deathsInMillionths + forDeaths.below(MILLION)) / MILLION; deaths > 0; deaths--) {
                xp += Gain.applied(gains.death(), xp);
            }
            levelUps = levelUpsAt(xp, levelUps);
            if (cycle == cycleOf(point)) {
                standings.get(point++).count(xp, career.firstLevel() + levelUps);
            }
        }
    }

    private int levelUpsAt(long xp, int soFar) {
        int reached = soFar;
        while (reached < career.levelUps().size() && xp >= career.levelUps().get(reached)) {
            reached++;
        }
        return reached;
    }

    private CareerPoint point(int cycle, Standing standing) {
        List<Bin> bins = new TreeMap<>(standing.runsByXp)
                .entrySet().stream()
                        .map(bin -> Histograms.binOf(bin.getKey(), bin.getValue()))
                        .toList();
        return new CareerPoint(
                cycle,
                AnswerNumbers.tidy(standing.xp.doubleValue() / runs),
                AnswerNumbers.tidy((double) standing.levels / runs),
                Histograms.percentiles(bins));
    }

    static ProgressionCurves compared(ProgressionCurves main, ProgressionCurves other) {
        for (RaceCurve theirs : other.getRaces()) {
            main.getRaces().stream()
                    .filter(ours -> ours.getRace().equals(theirs.getRace()))
                    .forEach(ours -> {
                        for (int i = 0; i < theirs.getPoints().size(); i++) {
                            CareerPoint point = theirs.getPoints().get(i);
                            point.meanXpDifference(
                                    AnswerNumbers.tidy(ours.getPoints().get(i).getMeanXp() - point.getMeanXp()));
                        }
                    });
        }
        return main.comparison(other);
    }
}
