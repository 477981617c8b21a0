package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Room;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Counts and moves items as the rules see them. What an account has under an item's former keys is that item, and
 * shares its slots. It stays under the key that it was stored with, so the ledger never has to be rewritten.
 */
final class HeldItems {
    private HeldItems() {}

    /** A piece's id never changes, even if its base is renamed. */
    static String currentId(Command command, String itemId) {
        return EarlierLootRules.latestIfAny(command)
                .map(rules -> rules.currentKey(itemId))
                .orElse(itemId);
    }

    private static List<String> everyId(Command command, String itemId) {
        return EarlierLootRules.latestIfAny(command)
                .map(rules -> rules.everyKey(itemId))
                .orElse(List.of(itemId));
    }

    static long units(Command command, Account account, String itemId) {
        return everyId(command, itemId).stream()
                .mapToLong(id -> command.holdings().balance(account, Bundle.item(id)))
                .sum();
    }

    static SortedMap<String, Long> contents(Command command, Account account) {
        return byCurrentId(
                command, command.holdings().contents(account, asset -> true).entrySet());
    }

    private static SortedMap<String, Long> byCurrentId(Command command, Collection<Map.Entry<String, Long>> stored) {
        SortedMap<String, Long> merged = new TreeMap<>();
        stored.forEach(held -> merged.merge(currentId(command, held.getKey()), held.getValue(), Long::sum));
        return merged;
    }

    /** For an account that can grow without limit. Only its pieces can: it has at most one stack for each key. */
    static List<Map.Entry<String, Long>> page(Command command, Account account, String afterId, int count) {
        SortedMap<String, Long> rows = new TreeMap<>(RealmRow::inDatabaseOrder);
        rows.putAll(byCurrentId(command, command.holdings().page(account, Bundle.ITEM, "", Integer.MAX_VALUE)));
        command.holdings()
                .page(account, Asset.EQUIPMENT, afterId, count)
                .forEach(piece -> rows.put(piece.getKey(), piece.getValue()));
        rows.remove(afterId);
        return rows.tailMap(afterId).entrySet().stream().limit(count).toList();
    }

    /** It is asked again for each thing that a command adds, so pieces, which may be thousands, are only counted. */
    static long usedSlots(Command command, Account account) {
        long[] pieces = {0};
        Map<String, Long> stacks = new HashMap<>();
        command.holdings().eachPart(account, (asset, quantity) -> {
            if (asset.isEquipment()) {
                pieces[0] += quantity;
            } else {
                stacks.merge(currentId(command, asset.key()), quantity, Long::sum);
            }
        });
        return pieces[0] + slotsFor(command, stacks);
    }

    static long slotsFor(Command command, Map<String, Long> unitsById) {
        return unitsById.entrySet().stream()
                .mapToLong(held -> Room.slotsFor(held.getValue(), stackOf(command, held.getKey())))
                .sum();
    }

    static Room roomIn(Command command, Account account, int slots, String itemId) {
        return new Room(slots - usedSlots(command, account), stackOf(command, itemId), units(command, account, itemId));
    }

    static int stackOf(Command command, String itemId) {
        return Bundle.item(itemId).isEquipment()
                ? 1
                : baseOf(command, itemId).map(LootRules.Base::stack).orElse(1);
    }

    static boolean isTradeable(Command command, String itemId) {
        return baseOf(command, itemId).map(LootRules.Base::tradeable).orElse(true);
    }

    /** From the rules in force or, if the item has been removed, from the last that had it. */
    private static Optional<LootRules.Base> baseOf(Command command, String itemId) {
        int mark = itemId.indexOf(Item.ID_MARK);
        String key = currentId(command, mark < 0 ? itemId : itemId.substring(0, mark));
        return EarlierLootRules.latestIfAny(command)
                .map(rules -> rules.items().get(key))
                .or(() -> command.lastDefining(List.of("loot", "items", key))
                        .map(past -> past.loot().items().get(key)));
    }

    /** Units under former keys leave first. The paying account must hold enough, if it has a balance at all. */
    static void move(Command command, Cause cause, Account from, Account to, Bundle.Line line) {
        if (!line.isItem()) {
            command.move(cause, from, to, line.asset(), line.quantity());
            return;
        }
        List<String> ids = everyId(command, line.asset().key());
        long left = line.quantity();
        for (String former : from.kind().hasBalance() ? ids.subList(1, ids.size()) : List.<String>of()) {
            long taken = Math.min(left, command.holdings().balance(from, Bundle.item(former)));
            command.move(cause, from, to, Bundle.item(former), taken);
            left -= taken;
        }
        command.move(cause, from, to, Bundle.item(ids.get(0)), left);
    }
}
