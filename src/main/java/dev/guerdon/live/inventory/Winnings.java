package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.Item;
import java.util.List;
import java.util.Optional;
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

    /**
     * Moves one unit from the loot list to the bag. The list shows identical pieces as one row with one id, so if that
     * piece has been claimed already, an identical piece is taken instead.
     */
    static List<Delivered> claim(Command command, String character, String itemId, @Nullable Integer freeSlots) {
        Inventory inventory = Inventory.lock(command, character);
        Optional<Item> claimed = command.holdings().balance(inventory.lootList(), Bundle.item(itemId)) > 0
                ? Optional.empty()
                : Optional.ofNullable(
                        StoredItems.readPieces(command, List.of(itemId)).get(itemId));
        String held = claimed.flatMap(item -> lootList(command, inventory).stream()
                        .filter(stack -> stack.item().equals(item))
                        .findFirst())
                .map(Stack::itemId)
                .orElse(itemId);
        inventory.bag().tellFreeSlots(freeSlots);
        Stack stack = StoredItems.findIn(command, inventory.lootList(), held, 1);
        return List.of(inventory.takeStack(command.cause(), inventory.lootList(), stack));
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
                command,
                command.holdings().contents(inventory.lootList(), asset -> true).entrySet());
    }

    static List<Stack> mail(Command command, Inventory inventory, String afterItemId, int count) {
        return StoredItems.describe(command, command.holdings().page(inventory.mail(), afterItemId, count));
    }
}
