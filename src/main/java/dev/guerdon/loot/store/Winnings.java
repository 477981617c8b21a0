package dev.guerdon.loot.store;

import dev.guerdon.ledger.Account;
import dev.guerdon.ledger.Asset;
import dev.guerdon.loot.rules.LootList;
import dev.guerdon.loot.rules.Placement;
import dev.guerdon.realm.Command;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loot list and the mail behind it: where won and bought items wait, so that a full bag never costs one. */
public final class Winnings {
    private static final Account DEPOSITS = Account.Kind.SOURCE.of("deposits");

    private Winnings() {}

    /** The character is locked. This needs no ruleset, so that a vote can end whatever has been published since. */
    static List<Placement> receive(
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

    static Stream<Delivered> receive(Command command, Account from, String character, Stack stack) {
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

    public static List<Delivered> deposit(Command command, String character, Stacks.Wanted wanted) {
        command.lockCharacter(character);
        return Stacks.create(command, List.of(wanted)).stream()
                .flatMap(stack -> receive(command, DEPOSITS, character, stack))
                .toList();
    }

    /** From the loot list or the mail, to the bag. */
    public static Delivered take(
            Command command, Account from, String itemId, long quantity, @Nullable Integer freeSlots) {
        command.lockCharacter(from.owner());
        return Bag.toFill(command, from.owner(), freeSlots).put(from, Bag.findIn(command, from, itemId, quantity));
    }

    public static List<Stack> lootList(Command command, String character) {
        command.character(character);
        return Stacks.describe(
                command,
                command.holdings()
                        .contents(Account.Kind.LOOT_LIST.of(character), asset -> true)
                        .entrySet());
    }

    public static List<Stack> mail(Command command, String character, String afterItemId, int count) {
        command.character(character);
        return Stacks.describe(command, command.holdings().page(Account.Kind.MAIL.of(character), afterItemId, count));
    }
}
