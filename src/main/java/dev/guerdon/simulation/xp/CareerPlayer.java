package dev.guerdon.simulation.xp;

import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Weighted;
import dev.guerdon.rules.xp.Gain;
import dev.guerdon.rules.xp.XpRules;
import dev.guerdon.simulation.AnswerNumbers;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays a career for one race under one set of rules. Several threads may use it at once. */
final class CareerPlayer {
    private static final long MILLION = 1_000_000;

    /** Receives a run's XP and level at each point of the curve. */
    interface Observer {
        void reached(int point, long xp, int level);
    }

    private final Career career;
    private final XpRules rules;
    private final String race;
    private final int actionPoints;
    private final long deathsInMillionths;
    private final Weighted<Integer> mix;
    private final Map<Integer, Career.Gains> gainsByLevel = new ConcurrentHashMap<>();

    CareerPlayer(Career career, XpRules rules, String race) {
        this.career = career;
        this.rules = rules;
        this.race = race;
        this.actionPoints = career.actionPoints(rules, race);
        this.deathsInMillionths = Math.round(career.deathsPerCycle() * MILLION);
        this.mix = new Weighted<>(
                IntStream.range(0, career.actions().size()).boxed().toList(),
                action -> career.actions().get(action).weight());
    }

    String race() {
        return race;
    }

    int actionPoints() {
        return actionPoints;
    }

    /** {@code pointCycles} are the cycles to report, in rising order, and end with the career's last. */
    void play(long runSeed, int[] pointCycles, Observer observer) {
        // Deaths have their own random stream, so they fall in the same cycles however many actions a race has.
        Luck forActions = new SeededLuck(runSeed, 0);
        Luck forDeaths = new SeededLuck(runSeed, 1);
        long xp = 0;
        int levelUps = levelUpsAt(0, 0);
        Career.Gains gains = null;
        int point = 0;
        for (int cycle = 1; cycle <= career.cycles(); cycle++) {
            HeavyWork.stopIfAbandoned();
            if (gains == null) {
                gains = gainsAt(career.firstLevel() + levelUps);
            }
            xp = AnswerNumbers.sum(xp, gains.turn());
            for (int spent = 0; spent < actionPoints; spent++) {
                xp = AnswerNumbers.sum(xp, gains.byAction().get(mix.draw(forActions)));
            }
            for (long deaths = (deathsInMillionths + forDeaths.below(MILLION)) / MILLION; deaths > 0; deaths--) {
                xp += Gain.applied(gains.death(), xp);
            }
            int reached = levelUpsAt(xp, levelUps);
            if (reached != levelUps) {
                levelUps = reached;
                gains = null;
            }
            if (cycle == pointCycles[point]) {
                observer.reached(point++, xp, career.firstLevel() + levelUps);
            }
        }
    }

    private Career.Gains gainsAt(int level) {
        return gainsByLevel.computeIfAbsent(level, same -> career.gains(rules, race, level));
    }

    private int levelUpsAt(long xp, int soFar) {
        int reached = soFar;
        while (reached < career.levelUps().size() && xp >= career.levelUps().get(reached)) {
            reached++;
        }
        return reached;
    }

    /** The most XP that one draw decides, at the levels played so far. It is 0 if luck plays no part. */
    long largestRandomStep() {
        long largest = 0;
        for (Career.Gains gains : gainsByLevel.values()) {
            if (actionPoints > 0) {
                var actions =
                        gains.byAction().stream().mapToLong(Long::longValue).summaryStatistics();
                largest = Math.max(largest, actions.getMax() - actions.getMin());
            }
            if (deathsInMillionths % MILLION != 0) {
                largest = Math.max(largest, Math.abs(gains.death()));
            }
        }
        return largest;
    }

    /** The exact mean XP of a cycle. It is null with deaths or levels, which make a cycle depend on those before it. */
    @Nullable
    Double exactXpPerCycle() {
        if (deathsInMillionths > 0 || !career.levelUps().isEmpty()) {
            return null;
        }
        Career.Gains gains = gainsAt(career.firstLevel());
        double weighted = 0;
        double weights = 0;
        for (int action = 0; action < career.actions().size(); action++) {
            double weight = career.actions().get(action).weight();
            weighted += weight * gains.byAction().get(action);
            weights += weight;
        }
        return gains.turn() + actionPoints * weighted / weights;
    }
}
