package dev.guerdon.loot.store;

import dev.guerdon.ledger.Asset;
import dev.guerdon.loot.rules.Item;
import dev.guerdon.loot.rules.ItemCheck;
import dev.guerdon.loot.rules.LootRules;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.values.Fault;
import dev.guerdon.realm.Command;
import dev.guerdon.ruleset.Ruleset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives items their ids, and tells what stored ids stand for. */
public final class Stacks {
    private static final int MAX_PIECES_AT_ONCE = 1000;

    /** {@code pointer} is its place in the request. */
    public record Wanted(Item item, int quantity, String pointer) {}

    private Stacks() {}

    /** For items as a caller describes them. The stacks are nowhere until they are moved. */
    static List<Stack> create(Command command, List<Wanted> wanted) {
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
    static Stack create(Command command, Item item, long quantity) {
        if (!command.ruleset().loot().typeOf(item.base()).isEquipment()) {
            return new Stack(item.base(), quantity, item, command.ruleset());
        }
        // The base is part of the id so that the ledger reads as it is, and can be searched by base.
        String id = item.base() + Item.ID_MARK + command.entropy().id();
        new EquipmentEntity(command.key(id), item).persist();
        return new Stack(id, 1, item, command.ruleset());
    }

    /** For ids that exist, in their order, with one query however many they are. */
    static List<Stack> describe(Command command, Collection<Map.Entry<String, Long>> quantities) {
        List<String> pieceIds = quantities.stream()
                .map(Map.Entry::getKey)
                .filter(id -> Asset.item(id).isEquipment())
                .toList();
        Map<String, Item> pieces = new HashMap<>();
        if (!pieceIds.isEmpty()) {
            EquipmentEntity.<EquipmentEntity>list("realm = ?1 and id in ?2", command.realm(), pieceIds)
                    .forEach(piece -> pieces.put(piece.id, piece.item()));
        }
        return quantities.stream()
                .map(held -> of(
                        command,
                        held.getKey(),
                        held.getValue(),
                        pieces.getOrDefault(held.getKey(), Item.plain(held.getKey()))))
                .toList();
    }

    static Stack describe(Command command, String itemId, long quantity) {
        return describe(command, List.of(Map.entry(itemId, quantity))).get(0);
    }

    static Stack of(Command command, String itemId, long quantity, Item item) {
        Ruleset defining = command.lastDefining(item.rows().stream()
                        .map(row -> List.of("loot", row.get(0), row.get(1)))
                        .toList())
                .orElseThrow(() -> refusal(
                        command.ruleset(),
                        "",
                        List.of(new Fault(
                                "/itemId",
                                Fault.Kind.UNKNOWN_VALUE,
                                "names " + item.base() + ", which no ruleset of this realm has defined"))));
        return new Stack(itemId, quantity, item, defining);
    }

    static EquipmentEntity piece(Command command, String itemId) {
        return command.find(EquipmentEntity.class, itemId).orElseThrow();
    }
}
