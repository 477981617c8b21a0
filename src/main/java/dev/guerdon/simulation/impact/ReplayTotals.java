package dev.guerdon.simulation.impact;

import dev.guerdon.contract.model.BeforeAndAfter;
import dev.guerdon.simulation.AnswerNumbers;

/** Adds up the before and after amounts of a realm's replay. */
final class ReplayTotals {
    private ReplayTotals() {}

    static BeforeAndAfter none() {
        return new BeforeAndAfter(0L, 0L);
    }

    static BeforeAndAfter plus(BeforeAndAfter one, BeforeAndAfter other) {
        return new BeforeAndAfter(
                AnswerNumbers.sum(one.getBefore(), other.getBefore()),
                AnswerNumbers.sum(one.getAfter(), other.getAfter()));
    }
}
