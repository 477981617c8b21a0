package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.Item;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The loot list, and the mail that takes its overflow. Won and deposited items wait there, so that none is lost to a
 * full bag.
 */
final class Winnings {
    private static final Account DEPOSITS = Account.Kind.SOURCE.of("deposits");

    private Winnings() {}

    static List<Delivered> deposit(Command command, String character, NewItems.Wanted wanted) {
        Inventory inventory = Inventory.lock(command, character);
        return NewItems.create(command, List.of(wanted)).stream()
                .flatMap(stack -> inventory.winStack(command.cause(), DEPOSITS, stack))
                .toList();
    }

    static List<Delivered> claim(
            Command command, String character, String itemId, int quantity, @Nullable Integer freeSlots) {
        Inventory inventory = Inventory.lock(command, character);
        inventory.bag().tellFreeSlots(freeSlots);
        List<Stack> stacks =
                Bundle.item(itemId).isEquipment() ? piecesLike(command, inventory, itemId, quantity) : List.of();
        if (stacks.size() < quantity) {
            stacks = List.of(StoredItems.findIn(command, inventory.lootList(), itemId, quantity));
        }
        return stacks.stream()
                .map(stack -> inventory.takeStack(command.cause(), inventory.lootList(), stack))
                .toList();
    }

    /**
     * The list shows identical pieces as one row with one id, so that id claims any of them: the piece itself first, if
     * it has not been claimed already.
     */
    private static List<Stack> piecesLike(Command command, Inventory inventory, String itemId, int count) {
        Item model = StoredItems.readPieces(command, List.of(itemId)).get(itemId);
        if (model == null) {
            return List.of();
        }
        Item current = model.withBase(HeldItems.currentId(command, model.base()));
        return lootList(command, inventory).stream()
                .filter(stack -> stack.item().equals(current))
                .sorted(Comparator.comparing(stack -> !stack.itemId().equals(itemId)))
                .limit(count)
                .toList();
    }

    static List<Delivered> collect(
            Command command, String character, String itemId, long quantity, @Nullable Integer freeSlots) {
        Inventory inventory = Inventory.lock(command, character);
        inventory.bag().tellFreeSlots(freeSlots);
        Stack stack = StoredItems.findIn(command, inventory.mail(), itemId, quantity);
        return List.of(inventory.takeStack(command.cause(), inventory.mail(), stack));
    }

    static List<Stack> lootList(Command command, Inventory inventory) {
        return StoredItems.describe(
                command, HeldItems.contents(command, inventory.lootList()).entrySet());
    }

    static List<Stack> mail(Command command, Inventory inventory, String afterItemId, int count) {
        return StoredItems.describe(command, HeldItems.page(command, inventory.mail(), afterItemId, count));
    }
}
