package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.Item;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The loot list and the mail behind it. Won and bought items wait there, so that a full bag never loses one. */
final class Winnings {
    private static final Account DEPOSITS = Account.Kind.SOURCE.of("deposits");

    private Winnings() {}

    static List<Delivered> deposit(Command command, String character, NewItems.Wanted wanted) {
        Inventory inventory = Inventory.lock(command, character);
        return NewItems.create(command, List.of(wanted)).stream()
                .flatMap(stack -> inventory.winStack(command.cause(), DEPOSITS, stack))
                .toList();
    }

    /** Takes one unit of a row. If the piece that the row showed has been claimed since, an identical one is taken. */
    static List<Delivered> claim(Command command, String character, String itemId, @Nullable Integer freeSlots) {
        Inventory inventory = Inventory.lock(command, character);
        Optional<Item> claimed = command.holdings().balance(inventory.lootList(), Bundle.item(itemId)) > 0
                ? Optional.empty()
                : command.find(EquipmentEntity.class, itemId).map(EquipmentEntity::item);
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
