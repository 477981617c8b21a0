package dev.guerdon.live.bounty;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.bounty.Kingdom;
import jakarta.inject.Singleton;

/**
 * Converts a kingdom's state to and from its stored JSON. The last state written is cached, because the next tick
 * usually reads it straight back.
 */
@Singleton
class KingdomStateCache {
    /** About 40 kingdoms of 200 heroes, which is more than one processor can keep ticking. */
    private static final long MAX_CACHED_CHARACTERS = 4_000_000;

    /** A shorter state parses so quickly that it is not worth caching. */
    private static final int MIN_CACHED_CHARACTERS = 10_000;

    private record Parsed(String text, Kingdom.State state) {}

    private final Cache<String, Parsed> byFounding = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_CHARACTERS)
            .weigher((String founding, Parsed parsed) -> parsed.text().length())
            .executor(Runnable::run)
            .build();

    /**
     * Uses the cached state only if its JSON equals the row's, so a rollback or another instance's tick cannot make it
     * stale.
     */
    Kingdom.State read(KingdomEntity row) {
        Parsed known = byFounding.getIfPresent(row.founding);
        return known != null && known.text().equals(row.state)
                ? known.state()
                : RecordJson.read(row.state, Kingdom.State.class);
    }

    void write(KingdomEntity row, Kingdom.State state) {
        row.state = RecordJson.write(state);
        if (row.state.length() >= MIN_CACHED_CHARACTERS) {
            byFounding.put(row.founding, new Parsed(row.state, state));
        }
    }
}
