package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.RemovedRows;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.views.ItemViews;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns stored item ids into {@link Stack}s, and changes pieces of equipment. */
public final class StoredItems {

    @RegisterForReflection
    record EquipmentChanged(String character, String itemId, String cause) implements Event {}

    private StoredItems() {}

    /** Refused unless the account holds that many. */
    public static Stack findIn(Command command, Account account, String itemId, long quantity) {
        requireIn(command, account, itemId, quantity);
        return describe(command, itemId, quantity);
    }

    static void requireIn(Command command, Account account, String itemId, long quantity) {
        if (HeldItems.units(command, account, itemId) < quantity) {
            throw new Refusal(
                    ErrorCode.ITEM_NOT_HELD,
                    Phrase.of("items.notHeld", Phrase.term(account.kind()), account.owner(), quantity, itemId));
        }
    }

    /** Changing a piece moves nothing, so the ledger has no entry for it. An event reports it. */
    public static Stack change(Command command, String character, Stack piece, Item changed, String cause) {
        piece(command, piece.itemId()).become(changed);
        command.emit(new EquipmentChanged(character, piece.itemId(), cause));
        return new Stack(piece.itemId(), 1, changed, piece.ruleset(), piece.rules());
    }

    /** Marks equipment as destroyed when no character holds it, as on the ground. Ids of plain items are ignored. */
    public static void markDestroyed(Command command, List<String> itemIds) {
        pieces(command, itemIds).forEach(piece -> piece.destroyed = true);
    }

    /** For a reversal, which brings destroyed pieces back. */
    public static void markRestored(Command command, List<String> itemIds) {
        pieces(command, itemIds).forEach(piece -> piece.destroyed = false);
    }

    /** Where the game keeps the bags, no character's lock guards a piece. Call it before using pieces in any other order than by id. */
    public static void lockIfExternal(Command command, Stream<Asset> assets) {
        if (command.hasExternalBag()) {
            assets.filter(Asset::isEquipment)
                    .map(Asset::key)
                    .sorted()
                    .distinct()
                    .forEach(id -> command.lock(EquipmentEntity.class, id));
        }
    }

    /** An item under the key that it has now. Any other asset stays as it is. */
    public static Asset current(Command command, Asset asset) {
        return asset.kind().equals(Bundle.ITEM) ? Bundle.item(HeldItems.currentId(command, asset.key())) : asset;
    }

    /**
     * Turns item ids and quantities into stacks, in the same order, with one query for all the equipment. The ids must
     * exist.
     */
    public static List<Stack> describe(Command command, Collection<Map.Entry<String, Long>> quantities) {
        Map<String, Item> pieces =
                readPieces(command, quantities.stream().map(Map.Entry::getKey).toList());
        return quantities.stream()
                .map(held -> of(
                        command,
                        held.getKey(),
                        held.getValue(),
                        pieces.getOrDefault(held.getKey(), Item.plain(held.getKey()))))
                .toList();
    }

    /** Pairs each row with the stack that it holds, in one query for them all. */
    public static <T, R> List<R> describeEach(
            Command command, List<T> rows, Function<T, Map.Entry<String, Long>> held, BiFunction<T, Stack, R> pair) {
        Iterator<Stack> stacks =
                describe(command, rows.stream().map(held).toList()).iterator();
        return rows.stream().map(row -> pair.apply(row, stacks.next())).toList();
    }

    public static Stack describe(Command command, String itemId, long quantity) {
        return describe(command, List.of(Map.entry(itemId, quantity))).get(0);
    }

    /**
     * Builds a stack under the ruleset in force. If the item refers to a row that has been removed, such as its base or
     * prefix, that row alone comes from the last version that had it.
     */
    public static Stack of(Command command, String itemId, long quantity, Item stored) {
        Item item = stored.withBase(HeldItems.currentId(command, stored.base()));
        LootRules rules = null;
        String ruleset = command.ruleset().ref();
        for (List<String> row : item.rows()) {
            Ruleset defining = command.lastDefining(List.of("loot", row.get(0), row.get(1)))
                    .orElseThrow(() -> neverDefined(command, row.get(1)));
            if (rules == null) {
                rules = EarlierLootRules.latest(command);
            }
            if (!defining.ref().equals(command.ruleset().ref())) {
                rules = RemovedRows.restore(rules, defining.loot(), row.get(0), row.get(1));
                ruleset = defining.ref();
            }
        }
        return new Stack(HeldItems.currentId(command, itemId), quantity, item, ruleset, requireNonNull(rules));
    }

    /**
     * What each piece among the ids is. Release 1.0.0 did not store which quality was the lowest, so that comes from the
     * ledger. It is saved only when the piece next changes, because a command that merely reads a piece holds no lock.
     */
    static Map<String, Item> readPieces(Command command, List<String> itemIds) {
        Map<String, Item> items = new HashMap<>();
        pieces(command, itemIds).forEach(piece -> items.put(piece.id, piece.item()));
        List<String> ofUnknownQuality = items.entrySet().stream()
                .filter(piece -> piece.getValue().knownQuality() == null)
                .map(Map.Entry::getKey)
                .toList();
        PieceHistory.lowestQualitiesWhenMade(command, ofUnknownQuality)
                .forEach((id, quality) -> items.computeIfPresent(id, (same, item) -> item.withLowestQuality(quality)));
        return items;
    }

    /** Loads the pieces of equipment among the ids, and ignores the other ids. */
    private static List<EquipmentEntity> pieces(Command command, List<String> itemIds) {
        List<String> pieceIds =
                itemIds.stream().filter(id -> Bundle.item(id).isEquipment()).toList();
        return pieceIds.isEmpty() ? List.of() : command.findAll(EquipmentEntity.class, pieceIds);
    }

    static EquipmentEntity piece(Command command, String itemId) {
        return command.find(EquipmentEntity.class, itemId).orElseThrow();
    }

    private static Refusal neverDefined(Command command, String key) {
        Phrase detail = Phrase.of("items.neverDefined", key);
        return ItemViews.refusal(
                command.ruleset(), "/itemId", List.of(new Fault("", Fault.Kind.UNKNOWN_VALUE, detail)));
    }
}
