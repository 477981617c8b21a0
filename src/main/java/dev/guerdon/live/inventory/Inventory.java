package dev.guerdon.live.inventory;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.realm.CharacterEntity;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.LootList;
import dev.guerdon.rules.loot.Placement;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one character holds: balances, bag, loot list and mail. Whatever reaches or leaves a character goes through
 * this class, as a {@link Bundle}.
 */
public final class Inventory {
    @RegisterForReflection
    record ItemMailed(String character, String itemId, long quantity) implements Event {}

    private final Command command;
    private final CharacterEntity character;

    /** Read when first needed, or by {@link Inventories} for several characters at once. */
    @Nullable
    Bag bag;

    Inventory(Command command, CharacterEntity character) {
        this.command = command;
        this.character = character;
    }

    /** For a command that changes it. To lock several, use {@link Inventories}. */
    public static Inventory lock(Command command, String id) {
        return Inventories.lock(command, List.of(id)).of(id);
    }

    /** For a command that only reads it. */
    public static Inventory read(Command command, String id) {
        return new Inventory(command, command.character(id));
    }

    public CharacterEntity character() {
        return character;
    }

    public long balance(Asset asset) {
        return command.holdings().balance(purse(), asset);
    }

    public Bag bag() {
        if (bag == null) {
            bag = Bag.readAll(command, List.of(character.id)).get(0);
        }
        return bag;
    }

    /** Items go to the bag. If they do not all fit, the command is refused. */
    public void receive(Cause cause, Account from, Bundle bundle) {
        bundle.lines().forEach(line -> command.move(cause, from, makeRoomFor(line), line.asset(), line.quantity()));
    }

    /** Refused unless the character has it all. Equipment that goes to a sink is destroyed. */
    public void spend(Cause cause, Account to, Bundle bundle) {
        require(bundle);
        for (Bundle.Line line : bundle.lines()) {
            command.move(cause, placeOf(line), to, line.asset(), line.quantity());
            if (to.kind() == Account.Kind.SINK && line.asset().isEquipment()) {
                StoredItems.piece(command, line.asset().key()).destroyed = true;
            }
        }
    }

    /** Refused unless this character has it all, and the taker has room for it. */
    public void give(Cause cause, Inventory taker, Bundle bundle) {
        require(bundle);
        bundle.lines()
                .forEach(line ->
                        command.move(cause, placeOf(line), taker.makeRoomFor(line), line.asset(), line.quantity()));
    }

    /**
     * Items go to the loot list, and to the mail once that is full, so this is never refused for lack of room. The
     * list's capacity is an argument so that a vote can end on the terms that it began with.
     */
    public List<Placement> win(Cause cause, Account from, Bundle bundle, int capacity) {
        receive(cause, from, bundle.balances());
        List<Placement> all = new ArrayList<>();
        for (Bundle.Line line : bundle.items().lines()) {
            for (Placement part : placesForWin(line.quantity(), capacity)) {
                boolean mailed = part.place() == Placement.Place.MAIL;
                command.move(cause, from, mailed ? mail() : lootList(), line.asset(), part.quantity());
                if (mailed) {
                    command.emit(new ItemMailed(character.id, line.asset().key(), part.quantity()));
                }
                all.add(part);
            }
        }
        return all;
    }

    /** Where this many won units would go now. */
    public List<Placement> placesForWin(long quantity, int capacity) {
        return LootList.place(quantity, command.holdings().units(lootList()), capacity);
    }

    /** {@link #win} for one stack, under the rules in force, with the answer that a caller is given. */
    public Stream<Delivered> winStack(Cause cause, Account from, Stack stack) {
        return win(cause, from, stack.bundle(), command.ruleset().loot().lootListCapacity()).stream()
                .map(part -> Delivered.to(character.id, stack, part));
    }

    /** {@link #receive} for one stack that the character has asked for, with the answer that a caller is given. */
    public Delivered takeStack(Cause cause, Account from, Stack stack) {
        receive(cause, from, stack.bundle());
        return Delivered.to(
                character.id, stack, new Placement(Placement.Place.BAG, stack.quantity(), Placement.Reason.REQUESTED));
    }

    Account lootList() {
        return Account.Kind.LOOT_LIST.of(character.id);
    }

    Account mail() {
        return Account.Kind.MAIL.of(character.id);
    }

    private Account purse() {
        return Account.Kind.CHARACTER.of(character.id);
    }

    private Account placeOf(Bundle.Line line) {
        return line.isItem() ? bag().account() : purse();
    }

    private Account makeRoomFor(Bundle.Line line) {
        if (line.isItem()) {
            bag().takeSlots(line.quantity());
        }
        return placeOf(line);
    }

    private void require(Bundle bundle) {
        Map<Asset, Long> totals = new HashMap<>();
        for (Bundle.Line line : bundle.lines()) {
            long total = totals.merge(line.asset(), line.quantity(), Math::addExact);
            if (line.isItem()) {
                bag().require(line.asset().key(), total);
            } else if (total > 0 && balance(line.asset()) < total) {
                throw new Refusal(
                        ErrorCode.INSUFFICIENT_FUNDS,
                        "This takes " + total + " of " + line.asset() + ", and " + character.id + " has "
                                + balance(line.asset()) + ". Try again when there is enough.");
            }
        }
    }
}
