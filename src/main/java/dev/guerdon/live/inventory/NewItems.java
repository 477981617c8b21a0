package dev.guerdon.live.inventory;

import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.views.ItemViews;
import java.util.ArrayList;
import java.util.List;

/** Creates items. A new stack is in no account until it is moved to one. */
public final class NewItems {
    public static final int MAX_PIECES_AT_ONCE = 1000;

    /** Items as a caller describes them. {@code pointer} is their place in the request. */
    public record Wanted(Item item, int quantity, String pointer) {}

    private NewItems() {}

    /** Each piece of equipment comes as a stack of its own. */
    static List<Stack> create(Command command, List<Wanted> wanted) {
        return create(command, wanted, 0);
    }

    /** {@code madeAlready} is how many pieces the command has made before these. */
    public static List<Stack> create(Command command, List<Wanted> wanted, long madeAlready) {
        List<Stack> stacks = new ArrayList<>();
        long pieces = madeAlready;
        for (Wanted order : wanted) {
            Item item = ItemViews.valid(command.ruleset(), order.item(), order.pointer() + "/item");
            boolean equipment = command.ruleset().loot().isEquipment(item.base());
            pieces += equipment ? order.quantity() : 0;
            if (pieces > MAX_PIECES_AT_ONCE) {
                throw Refusal.againstRules(
                        order.pointer() + "/quantity",
                        Fault.Kind.OUT_OF_BOUNDS,
                        Phrase.of("items.tooManyPieces", MAX_PIECES_AT_ONCE));
            }
            for (int i = 0; i < (equipment ? order.quantity() : 1); i++) {
                stacks.add(create(command, item, equipment ? 1 : order.quantity()));
            }
        }
        return stacks;
    }

    /** The item must be valid. For equipment, the quantity must be 1. */
    public static Stack create(Command command, Item item, long quantity) {
        LootRules rules = command.ruleset().loot();
        if (!rules.isEquipment(item.base())) {
            return new Stack(item.base(), quantity, item, command.ruleset().ref(), rules);
        }
        String id = newId(command, item);
        Item piece = item.withLowestQuality(rules.lowestQuality());
        command.add(new EquipmentEntity(command.key(id), piece));
        return new Stack(id, quantity, piece, command.ruleset().ref(), rules);
    }

    /** The base is part of the id, so that the ledger can be read without a join, and searched by base. */
    static String newId(Command command, Item piece) {
        return piece.base() + Item.ID_MARK + command.entropy().id();
    }
}
