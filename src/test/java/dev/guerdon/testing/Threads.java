package dev.guerdon.testing;

import dev.guerdon.platform.work.Claimant;
import dev.guerdon.platform.work.HeavyWork;

/** Threads for long calculations, outside the service. */
public final class Threads {
    private Threads() {}

    public static HeavyWork of(int count) {
        return new HeavyWork(count, () -> new Claimant(Claimant.Rank.KEY, "test"));
    }
}
