package dev.guerdon.simulation.impact;

import dev.guerdon.contract.model.BeforeAndAfter;
import dev.guerdon.simulation.Figures;

/** Sums on both sides of a replay. */
final class Totals {
    private Totals() {}

    static BeforeAndAfter none() {
        return new BeforeAndAfter(0L, 0L);
    }

    static BeforeAndAfter plus(BeforeAndAfter one, BeforeAndAfter other) {
        return new BeforeAndAfter(
                Figures.sum(one.getBefore(), other.getBefore()), Figures.sum(one.getAfter(), other.getAfter()));
    }
}
