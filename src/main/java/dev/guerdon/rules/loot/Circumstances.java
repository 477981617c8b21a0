package dev.guerdon.rules.loot;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.values.Boost;
import java.util.List;

/** What a draw depends on besides luck and the pity counts. The level and the boost are the killer's. */
public record Circumstances(int level, int partySize, Boost boost) {
    public static final Circumstances PLAIN = new Circumstances(1, 1, Boost.NONE);

    /** The names that a scale may read. */
    static final List<String> NAMES = List.of("level", "partySize", Formula.OF_MONSTER + "*");

    /** Those of a character who opens a table, which no modifier changes. */
    public static Circumstances aloneAt(int level) {
        return new Circumstances(level, 1, Boost.NONE);
    }
}
