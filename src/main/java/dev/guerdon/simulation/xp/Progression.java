package dev.guerdon.simulation.xp;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.CareerPoint;
import dev.guerdon.contract.model.DifferenceInterval;
import dev.guerdon.contract.model.ProgressionCurves;
import dev.guerdon.contract.model.RaceCurve;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.xp.XpRules;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.DifferenceIntervals;
import dev.guerdon.simulation.Histograms;
import dev.guerdon.simulation.WideSum;
import dev.guerdon.simulation.WorkAllowance;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays many careers for each race. All races use the same seeds, so that they can be compared. */
record Progression(Career career, int runs, int points, long seed) {
    private static final long STEPS_WITHOUT_KEY = 100_000_000;
    private static final int STEPS_FOR_A_POINT = 10;
    private static final int STEPS_FOR_A_RULE = 100;
    private static final int BLOCK_RUNS = 250;

    /** The XP and levels of all runs at the end of one cycle. */
    private static final class Standing {
        private final Map<Long, Long> runsByXp = new HashMap<>();
        private final WideSum xp = new WideSum();
        private long levels;

        void count(long runXp, int level) {
            runsByXp.merge(Histograms.floor(runXp), 1L, Long::sum);
            xp.addProduct(runXp, 1);
            levels += level;
        }

        void absorb(Standing other) {
            other.runsByXp.forEach((bin, count) -> runsByXp.merge(bin, count, Long::sum));
            xp.add(other.xp);
            levels += other.levels;
        }
    }

    /** One point of a race's curve. If the race is compared, it also has the other side, and how the runs differ. */
    private record Point(Standing ours, Standing theirs, WideSum squaredDifferences) {
        Point() {
            this(new Standing(), new Standing(), new WideSum());
        }

        void absorb(Point other) {
            ours.absorb(other.ours);
            theirs.absorb(other.theirs);
            squaredDifferences.add(other.squaredDifferences);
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

    ProgressionCurves curves(Drafts.Pair rulesets, Function<XpRules, List<String>> racesOf, HeavyWork work) {
        Ruleset main = rulesets.main();
        Ruleset other = rulesets.other();
        List<String> theirRaces = other == null ? List.of() : racesOf.apply(other.xp());
        List<RaceCurve> ourCurves = new ArrayList<>();
        Map<String, RaceCurve> compared = new HashMap<>();
        for (String race : racesOf.apply(main.xp())) {
            CareerPlayer ours = new CareerPlayer(career, main.xp(), race);
            CareerPlayer theirs =
                    other != null && theirRaces.contains(race) ? new CareerPlayer(career, other.xp(), race) : null;
            List<Point> played = play(ours, theirs, work);
            RaceCurve curve = curve(ours, played, Point::ours);
            ourCurves.add(curve);
            if (theirs != null) {
                compared.put(race, comparedCurve(curve, ours, theirs, played));
            }
        }
        ProgressionCurves answer = answer(main, ourCurves);
        if (other == null) {
            return answer;
        }
        List<RaceCurve> theirCurves = theirRaces.stream()
                .map(race -> compared.computeIfAbsent(race, onlyTheirs -> {
                    CareerPlayer alone = new CareerPlayer(career, other.xp(), race);
                    return curve(alone, play(alone, null, work), Point::ours);
                }))
                .toList();
        return answer.comparison(answer(other, theirCurves));
    }

    private ProgressionCurves answer(Ruleset ruleset, List<RaceCurve> curves) {
        return new ProgressionCurves(ruleset.ref(), ruleset.draft(), Long.toString(seed), (long) runs, curves);
    }

    private int cycleOf(int point) {
        return career.cycles() * (point + 1) / Math.min(points, career.cycles());
    }

    private List<Point> play(CareerPlayer ours, @Nullable CareerPlayer theirs, HeavyWork work) {
        return work.fold((runs + BLOCK_RUNS - 1) / BLOCK_RUNS, block -> block(block, ours, theirs), (kept, more) -> {
            IntStream.range(0, kept.size()).forEach(point -> kept.get(point).absorb(more.get(point)));
            return kept;
        });
    }

    /** Plays each run on both sides before the next, because a difference's interval needs the pairs. */
    private List<Point> block(int block, CareerPlayer ours, @Nullable CareerPlayer theirs) {
        int[] cycles = IntStream.range(0, Math.min(points, career.cycles()))
                .map(this::cycleOf)
                .toArray();
        List<Point> played = Stream.generate(Point::new).limit(cycles.length).toList();
        long[] ourXp = new long[cycles.length];
        for (int run = block * BLOCK_RUNS; run < Math.min(runs, (block + 1) * BLOCK_RUNS); run++) {
            long runSeed = SeededLuck.seedOfRun(seed, run);
            ours.play(runSeed, cycles, (point, xp, level) -> {
                played.get(point).ours().count(xp, level);
                ourXp[point] = xp;
            });
            if (theirs != null) {
                theirs.play(runSeed, cycles, (point, xp, level) -> {
                    played.get(point).theirs().count(xp, level);
                    long gap = Math.abs(ourXp[point] - xp);
                    played.get(point).squaredDifferences().addProduct(gap, gap);
                });
            }
        }
        return played;
    }

    private RaceCurve curve(CareerPlayer player, List<Point> played, Function<Point, Standing> side) {
        return new RaceCurve(
                player.race(),
                player.actionPoints(),
                IntStream.range(0, played.size())
                        .mapToObj(point -> point(cycleOf(point), side.apply(played.get(point))))
                        .toList());
    }

    private CareerPoint point(int cycle, Standing standing) {
        List<Bin> bins = new TreeMap<>(standing.runsByXp)
                .entrySet().stream()
                        .map(bin -> Histograms.binOf(bin.getKey(), bin.getValue()))
                        .toList();
        return new CareerPoint(
                cycle,
                AnswerNumbers.tidy(standing.xp.value().doubleValue() / runs),
                AnswerNumbers.tidy((double) standing.levels / runs),
                Histograms.percentiles(bins));
    }

    /** The other side's curve, with the differences. */
    private RaceCurve comparedCurve(RaceCurve ourCurve, CareerPlayer ours, CareerPlayer theirs, List<Point> played) {
        RaceCurve curve = curve(theirs, played, Point::theirs);
        long step = Math.max(ours.largestRandomStep(), theirs.largestRandomStep());
        Double exactPerCycle = exactDifferencePerCycle(ours, theirs);
        for (int i = 0; i < played.size(); i++) {
            Point sums = played.get(i);
            CareerPoint point = curve.getPoints().get(i);
            double difference = AnswerNumbers.tidy(ourCurve.getPoints().get(i).getMeanXp() - point.getMeanXp());
            DifferenceInterval interval = DifferenceIntervals.ofPairs(
                    sums.ours().xp.value().subtract(sums.theirs().xp.value()),
                    sums.squaredDifferences().value(),
                    runs,
                    (double) step);
            Double exact = null;
            if (step == 0) {
                exact = difference;
            } else if (exactPerCycle != null && Math.abs(exactPerCycle * point.getCycle()) <= Amounts.MAX) {
                exact = AnswerNumbers.tidy(exactPerCycle * point.getCycle());
            }
            point.meanXpDifference(difference).differenceInterval(DifferenceIntervals.withExact(interval, exact));
        }
        return curve;
    }

    private static @Nullable Double exactDifferencePerCycle(CareerPlayer ours, CareerPlayer theirs) {
        Double one = ours.exactXpPerCycle();
        Double other = theirs.exactXpPerCycle();
        return one == null || other == null ? null : one - other;
    }
}
