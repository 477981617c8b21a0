package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry's bad-luck protection, as it is written. */
public record Pity(
        @Nullable Integer from,
        @Nullable Chance add,
        @Nullable Integer certainAt,
        @Nullable String counter) {
    String counterOf(String table, String entry) {
        return counter != null ? counter : table + "/" + entry;
    }

    /** Pointers start at the pity. */
    List<Fault> faults() {
        FaultCollector faults = new FaultCollector();
        faults.require(
                add != null || certainAt != null, "/certainAt", Fault.Kind.MISSING, Phrase.of("rules.pityDoesNothing"));
        faults.forbid(from != null && add == null, "/from", Phrase.of("rules.pityAddsNothing"));
        if (add != null) {
            faults.add("/add", LootValueCheck.pityStep(add));
        }
        return faults.all();
    }
}
