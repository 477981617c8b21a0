package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.DryStreak;
import dev.guerdon.simulation.AnswerNumbers;

/** Counts kills in a row without a wanted drop. */
final class DryStreakCounter {
    private long longest;
    private long atStart = -1;
    private long current;
    private boolean relieved;

    void relieve() {
        relieved = true;
    }

    void endKill() {
        if (relieved) {
            atStart = atStart < 0 ? current : atStart;
            current = 0;
            relieved = false;
        } else {
            longest = Math.max(longest, ++current);
        }
    }

    DryStreak streak() {
        return new DryStreak(longest, atStart < 0 ? current : atStart, current);
    }

    /** With pity, the next block starts from other counts. A streak that went on into it could outlast the guarantee. */
    static void cutAtEnds(DryStreak streak) {
        streak.atStart(0L).atEnd(0L);
    }

    /** Joins two consecutive ranges of kills. A streak at the end of the first continues into the second. */
    static DryStreak join(DryStreak first, long firstKills, DryStreak second, long secondKills) {
        long across = AnswerNumbers.sum(first.getAtEnd(), second.getAtStart());
        return new DryStreak(
                Math.max(across, Math.max(first.getLongest(), second.getLongest())),
                first.getAtStart() == firstKills ? across : first.getAtStart(),
                second.getAtEnd() == secondKills ? across : second.getAtEnd());
    }
}
