package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks what is about to enter the game. What leaves it is not checked, so that a removed key can still be spent. */
public final class KnownKeys {
    private KnownKeys() {}

    /** The currencies, materials and shards that the ruleset does not define. */
    public static void require(Command command, Bundle balances) {
        List<Fault> faults = new ArrayList<>();
        for (Bundle.Line line : balances.lines()) {
            String key = line.asset().key();
            if (key.isEmpty()) {
                continue;
            }
            LootRules rules = command.ruleset().loot();
            faults.addAll(
                    switch (line.asset().kind()) {
                        case Asset.CURRENCY ->
                            unknown(
                                    "/currencies",
                                    KeyKind.CURRENCY,
                                    key,
                                    rules.currencies().keySet());
                        case Bundle.SHARD -> unknown("/shards", KeyKind.SHARD, key, rules.shards());
                        default ->
                            unknown(
                                    "/materials",
                                    KeyKind.MATERIAL,
                                    key,
                                    rules.materials().keySet());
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
