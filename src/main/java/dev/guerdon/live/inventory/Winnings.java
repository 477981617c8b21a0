package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootList;
import dev.guerdon.rules.loot.Placement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loot list and the mail behind it: where won and bought items wait, so that a full bag never costs one. */
public final class Winnings {
    private static final Account DEPOSITS = Account.Kind.SOURCE.of("deposits");

    private Winnings() {}

    /** The character is locked. This needs no ruleset, so that a vote can end whatever has been published since. */
    public static List<Placement> receive(
            Command command, Account from, String character, String itemId, long quantity, int capacity) {
        Account list = Account.Kind.LOOT_LIST.of(character);
        List<Placement> placements = LootList.place(quantity, command.holdings().units(list), capacity);
        for (Placement placement : placements) {
            boolean mailed = placement.place() == Placement.Place.MAIL;
            command.journal()
                    .move(
                            from,
                            mailed ? Account.Kind.MAIL.of(character) : list,
                            Asset.item(itemId),
                            placement.quantity());
            if (mailed) {
                command.journal()
                        .emit("itemMailed")
                        .put("character", character)
                        .put("itemId", itemId)
                        .put("quantity", placement.quantity());
            }
        }
        return placements;
    }

    public static Stream<Delivered> receive(Command command, Account from, String character, Stack stack) {
        return receive(
                        command,
                        from,
                        character,
                        stack.itemId(),
                        stack.quantity(),
                        command.ruleset().loot().lootListCapacity())
                .stream()
                .map(placement -> Delivered.to(character, stack, placement));
    }

    public static List<Delivered> deposit(Command command, String character, StoredItems.Wanted wanted) {
        command.lockCharacter(character);
        return StoredItems.create(command, List.of(wanted)).stream()
                .flatMap(stack -> receive(command, DEPOSITS, character, stack))
                .toList();
    }

    /** One unit of a row. The piece that the row showed may have been claimed, and then one just like it is. */
    public static Delivered claim(Command command, String character, String itemId, @Nullable Integer freeSlots) {
        command.lockCharacter(character);
        Account list = Account.Kind.LOOT_LIST.of(character);
        Optional<Item> claimed = command.holdings().balance(list, Asset.item(itemId)) > 0
                ? Optional.empty()
                : command.find(EquipmentEntity.class, itemId).map(EquipmentEntity::item);
        String held = claimed.flatMap(item -> lootList(command, character).stream()
                        .filter(stack -> stack.item().equals(item))
                        .findFirst())
                .map(Stack::itemId)
                .orElse(itemId);
        return Bag.toFill(command, character, freeSlots).put(list, Bag.findIn(command, list, held, 1));
    }

    public static Delivered collect(
            Command command, String character, String itemId, long quantity, @Nullable Integer freeSlots) {
        command.lockCharacter(character);
        Account mail = Account.Kind.MAIL.of(character);
        return Bag.toFill(command, character, freeSlots).put(mail, Bag.findIn(command, mail, itemId, quantity));
    }

    public static List<Stack> lootList(Command command, String character) {
        command.character(character);
        return StoredItems.describe(
                command,
                command.holdings()
                        .contents(Account.Kind.LOOT_LIST.of(character), asset -> true)
                        .entrySet());
    }

    public static List<Stack> mail(Command command, String character, String afterItemId, int count) {
        command.character(character);
        return StoredItems.describe(
                command, command.holdings().page(Account.Kind.MAIL.of(character), afterItemId, count));
    }
}
