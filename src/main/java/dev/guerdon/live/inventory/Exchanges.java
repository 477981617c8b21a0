package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The movements that a game asks for directly: grants, consumption and transfers. */
final class Exchanges {
    private static final Account GRANTS = Account.Kind.SOURCE.of("grants");
    private static final Account CONSUMED = Account.Kind.SINK.of("consumed");

    record Moved(List<Stack> items, List<OtherHolder> otherHolders) {}

    private Exchanges() {}

    static Moved grant(
            Command command,
            String character,
            Bundle balances,
            List<NewItems.Wanted> items,
            @Nullable Integer freeSlots) {
        requireKnown(command, balances);
        Inventory inventory = Inventory.lock(command, character);
        inventory.receive(command.cause(), GRANTS, balances);
        if (!items.isEmpty()) {
            inventory.bag().tellFreeSlots(freeSlots);
        }
        List<Stack> stacks = NewItems.create(command, items);
        inventory.receive(command.cause(), GRANTS, Bundle.of(stacks));
        return new Moved(stacks, List.of());
    }

    static Moved consume(Command command, String character, Bundle bundle) {
        Inventory inventory = Inventory.lock(command, character);
        inventory.spend(command.cause(), CONSUMED, bundle);
        return new Moved(itemsOf(command, bundle), inventory.otherHolders());
    }

    static Moved transfer(Command command, String giver, String taker, Bundle bundle, @Nullable Integer freeSlots) {
        if (giver.equals(taker)) {
            throw Refusal.againstRules("/to", Fault.Kind.NOT_ALLOWED, Phrase.of("items.sameCharacter"));
        }
        Inventories both = Inventories.lock(command, List.of(giver, taker));
        both.of(giver).give(command.cause(), both.of(taker), bundle.balances());
        if (!bundle.items().lines().isEmpty()) {
            both.readBagSettings();
            both.of(taker).bag().tellFreeSlots(freeSlots);
            both.of(giver).give(command.cause(), both.of(taker), bundle.items());
        }
        return new Moved(itemsOf(command, bundle), both.of(giver).otherHolders());
    }

    private static List<Stack> itemsOf(Command command, Bundle bundle) {
        return StoredItems.describe(
                command,
                bundle.items().lines().stream()
                        .map(line -> Map.entry(line.asset().key(), line.quantity()))
                        .toList());
    }

    /**
     * Refuses currencies, materials and shards that the ruleset does not define. Only grants check this, so that a character can
     * still spend what has since been removed from the ruleset.
     */
    private static void requireKnown(Command command, Bundle balances) {
        List<Fault> faults = new ArrayList<>();
        balances.lines().stream()
                .map(Bundle.Line::asset)
                .filter(asset -> !asset.key().isEmpty())
                .forEach(asset -> {
                    LootRules rules = command.ruleset().loot();
                    if (asset.kind().equals(Asset.CURRENCY)) {
                        faults.addAll(unknown(
                                "/currencies",
                                KeyKind.CURRENCY,
                                asset.key(),
                                rules.currencies().keySet()));
                    } else if (asset.kind().equals(Bundle.SHARD)) {
                        faults.addAll(unknown("/shards", KeyKind.SHARD, asset.key(), rules.shards()));
                    } else {
                        faults.addAll(unknown(
                                "/materials",
                                KeyKind.MATERIAL,
                                asset.key(),
                                rules.materials().keySet()));
                    }
                });
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
    }

    private static List<Fault> unknown(String table, KeyKind what, String key, Set<String> known) {
        return known.contains(key) ? List.of() : List.of(Fault.unknown(Fault.child(table, key), what, key, known));
    }
}
