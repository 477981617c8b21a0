package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.ItemCheck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.ruleset.Ruleset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives items their ids, and tells what stored ids stand for. */
public final class StoredItems {
    private static final int MAX_PIECES_AT_ONCE = 1000;

    /** {@code pointer} is its place in the request. */
    public record Wanted(Item item, int quantity, String pointer) {}

    private StoredItems() {}

    /** For items as a caller describes them. The stacks are nowhere until they are moved. */
    public static List<Stack> create(Command command, List<Wanted> wanted) {
        List<Stack> stacks = new ArrayList<>();
        int pieces = 0;
        for (Wanted order : wanted) {
            LootRules rules = command.ruleset().loot();
            Item item = ItemCheck.of(rules, order.item())
                    .orThrow(faults -> refusal(command.ruleset(), order.pointer() + "/item", faults));
            boolean equipment = rules.typeOf(item.base()).isEquipment();
            pieces += equipment ? order.quantity() : 0;
            if (pieces > MAX_PIECES_AT_ONCE) {
                throw Refusal.againstRules(
                        order.pointer() + "/quantity",
                        Fault.Kind.OUT_OF_BOUNDS,
                        "makes more than the " + MAX_PIECES_AT_ONCE
                                + " pieces of equipment that one command may create");
            }
            for (int i = 0; i < (equipment ? order.quantity() : 1); i++) {
                stacks.add(create(command, item, equipment ? 1 : order.quantity()));
            }
        }
        return stacks;
    }

    public static Refusal refusal(Ruleset ruleset, String pointer, List<Fault> faults) {
        return Refusal.of(
                ErrorCode.INVALID_ITEM, "Correct the item for " + ruleset.describe(), Fault.under(pointer, faults));
    }

    /** For a valid item, and for one unit if it is equipment. */
    public static Stack create(Command command, Item item, long quantity) {
        if (!command.ruleset().loot().typeOf(item.base()).isEquipment()) {
            return new Stack(
                    item.base(),
                    quantity,
                    item,
                    command.ruleset().ref(),
                    command.ruleset().loot());
        }
        // The base is part of the id so that the ledger reads as it is, and can be searched by base.
        String id = item.base() + Item.ID_MARK + command.entropy().id();
        new EquipmentEntity(command.key(id), item).persist();
        return new Stack(id, 1, item, command.ruleset().ref(), command.ruleset().loot());
    }

    /** For ids that exist, in their order, with one query however many they are. */
    public static List<Stack> describe(Command command, Collection<Map.Entry<String, Long>> quantities) {
        Map<String, Item> pieces = new HashMap<>();
        pieces(command, quantities.stream().map(Map.Entry::getKey).toList())
                .forEach(piece -> pieces.put(piece.id, piece.item()));
        return quantities.stream()
                .map(held -> of(
                        command,
                        held.getKey(),
                        held.getValue(),
                        pieces.getOrDefault(held.getKey(), Item.plain(held.getKey()))))
                .toList();
    }

    public static Stack describe(Command command, String itemId, long quantity) {
        return describe(command, List.of(Map.entry(itemId, quantity))).get(0);
    }

    /** Only the rows that have left the ruleset come from the past. Prices and all else are today's. */
    public static Stack of(Command command, String itemId, long quantity, Item item) {
        DropTables current = command.ruleset().rules().loot();
        LootRules rules = current == null ? null : current.rules();
        String ruleset = command.ruleset().ref();
        for (List<String> row : item.rows()) {
            Ruleset defining = command.lastDefining(List.of("loot", row.get(0), row.get(1)))
                    .orElseThrow(() -> refusal(
                            command.ruleset(),
                            "",
                            List.of(new Fault(
                                    "/itemId",
                                    Fault.Kind.UNKNOWN_VALUE,
                                    "names " + row.get(1) + ", which no ruleset of this realm has defined"))));
            if (!defining.ref().equals(command.ruleset().ref())) {
                rules = rules == null ? defining.loot() : rules.withRow(defining.loot(), row.get(0), row.get(1));
                ruleset = defining.ref();
            }
        }
        return new Stack(itemId, quantity, item, ruleset, requireNonNull(rules));
    }

    /** Those of the ids that are pieces of equipment. */
    public static List<EquipmentEntity> pieces(Command command, List<String> itemIds) {
        List<String> pieceIds =
                itemIds.stream().filter(id -> Asset.item(id).isEquipment()).toList();
        return pieceIds.isEmpty() ? List.of() : command.findAll(EquipmentEntity.class, pieceIds);
    }

    public static EquipmentEntity piece(Command command, String itemId) {
        return command.find(EquipmentEntity.class, itemId).orElseThrow();
    }
}
