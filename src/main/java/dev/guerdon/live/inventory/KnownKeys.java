package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.ruleset.Ruleset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks what is about to enter the game. What leaves it is not checked, so that a removed key can still be spent. */
public final class KnownKeys {
    private KnownKeys() {}

    /** The currencies, materials, shards and tracks that the ruleset does not define. */
    public static void require(Command command, Bundle balances) {
        List<Fault> faults = new ArrayList<>();
        for (Bundle.Line line : balances.lines()) {
            String key = line.asset().key();
            if (key.isEmpty()) {
                continue;
            }
            Ruleset rules = command.ruleset();
            faults.addAll(
                    switch (line.asset().kind()) {
                        case Asset.CURRENCY ->
                            unknown(
                                    "/currencies",
                                    KeyKind.CURRENCY,
                                    key,
                                    rules.loot().currencies().keySet());
                        case Bundle.SHARD ->
                            unknown("/shards", KeyKind.SHARD, key, rules.loot().shards());
                        case Asset.TRACK ->
                            unknown(
                                    "/tracks",
                                    KeyKind.TRACK,
                                    key,
                                    rules.progression().tracks().keySet());
                        default ->
                            unknown(
                                    "/materials",
                                    KeyKind.MATERIAL,
                                    key,
                                    rules.loot().materials().keySet());
                    });
        }
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
    }

    private static List<Fault> unknown(String table, KeyKind what, String key, Set<String> known) {
        return known.contains(key) ? List.of() : List.of(Fault.unknown(Fault.child(table, key), what, key, known));
    }
}
