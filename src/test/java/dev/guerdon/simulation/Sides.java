package dev.guerdon.simulation;

import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.testing.Threads;

/** The default ruleset and drafts of it, as a simulation takes them. */
public final class Sides {
    public static final WorkAllowance WITH_KEY = new WorkAllowance(true);
    public static final HeavyWork TWO_THREADS = Threads.of(2);

    private Sides() {}

    public static Ruleset draft(String overrides, Object... holes) {
        return new Ruleset("default@1", "a draft", TestRules.with(overrides, holes), false);
    }

    public static Drafts.Pair alone(Ruleset ruleset) {
        return new Drafts.Pair(ruleset, null);
    }
}
