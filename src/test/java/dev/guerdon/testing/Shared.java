package dev.guerdon.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicInteger;

/** Two instances on one database, for the tests that break neither. Those leave the default ruleset as it is. */
public final class Shared {
    public static final Database DATABASE;
    public static final Service FIRST;
    public static final Service SECOND;
    private static final AtomicInteger NAMES = new AtomicInteger();

    static {
        try {
            DATABASE = new Database();
            FIRST = Service.on(DATABASE);
            SECOND = Service.on(DATABASE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Shared() {}

    public static Client anyone() {
        return FIRST.anyone();
    }

    public static Client admin() {
        return FIRST.admin();
    }

    public static String newName() {
        return "test-" + NAMES.incrementAndGet();
    }

    /** A public ruleset made from the default one. */
    public static String newRuleset(String overrides) {
        String name = newName();
        admin().post("/v1/rulesets", "{name: '%s', public: true, overrides: %s}", name, overrides)
                .is(201);
        return name;
    }
}
