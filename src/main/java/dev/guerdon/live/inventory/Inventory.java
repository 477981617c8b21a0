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
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.values.Phrase;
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

    /** Locks a character's inventory, for a command that changes it. To lock several, use {@link Inventories}. */
    public static Inventory lock(Command command, String id) {
        return Inventories.lock(command, List.of(id)).of(id);
    }

    /** Opens a character's inventory without a lock, for a command that only reads it. */
    public static Inventory read(Command command, String id) {
        return new Inventory(command, command.character(id));
    }

    public CharacterEntity character() {
        return character;
    }

    public long balance(Asset asset) {
        return command.holdings().balance(purse(), asset);
    }

    /** Null if neither the character nor the rules have any but gold, as in an answer. */
    public @Nullable Map<String, Long> currencies() {
        return command.holdings().currencies(purse(), command.ruleset().hasOwnCurrencies());
    }

    /** Whether the rules let the asset pass to another character. A removed row keeps what it last said. */
    public boolean mayGive(Asset asset) {
        if (asset.equals(Asset.GOLD)) {
            return command.ruleset().rules().loot() == null
                    || command.ruleset().loot().isTradeable(LootRules.GOLD);
        }
        if (asset.kind().equals(Asset.CURRENCY)) {
            return command.lastDefining(List.of("loot", "currencies", asset.key()))
                    .map(rules -> rules.loot().isTradeable(asset.key()))
                    .orElse(true);
        }
        return !new Bundle.Line(asset, 1).isItem() || HeldItems.isTradeable(command, asset.key());
    }

    public Bag bag() {
        if (bag == null) {
            bag = Bag.readAll(command, List.of(character.id)).get(0);
        }
        return bag;
    }

    /** As {@link Bag#otherHolders}, without reading a bag that the command has not used. */
    public List<OtherHolder> otherHolders() {
        return bag == null ? List.of() : bag.otherHolders();
    }

    /** Pays the bundle to this character. Items go to the bag, and the command is refused unless they all fit. */
    public void receive(Cause cause, Account from, Bundle bundle) {
        bundle.lines().forEach(line -> HeldItems.move(command, cause, from, makeRoomFor(line), line));
    }

    /** As {@link #receive}, but room is judged only by {@link #pack}. {@code part} marks the items for it. */
    public void receiveUnpacked(Cause cause, Account from, Bundle bundle, int part) {
        bundle.lines().forEach(line -> HeldItems.move(command, cause, from, expect(line, part), line));
    }

    /**
     * Takes the bundle from this character, or refuses the command if any of it is missing. Equipment that goes to a
     * sink is marked as destroyed.
     */
    public void spend(Cause cause, Account to, Bundle bundle) {
        require(bundle);
        for (Bundle.Line line : bundle.lines()) {
            HeldItems.move(command, cause, release(line), to, line);
            if (to.kind() == Account.Kind.SINK && line.asset().isEquipment()) {
                StoredItems.piece(command, line.asset().key()).destroyed = true;
            }
        }
    }

    /** Moves the bundle to another character. Refused unless it is tradeable, this character has it all, and the taker has room for it. */
    public void give(Cause cause, Inventory taker, Bundle bundle) {
        giveUnpacked(cause, taker, bundle, 0);
        if (!taker.pack().isEmpty()) {
            throw Bag.full(taker.character.id);
        }
    }

    /** As {@link #give}, but items arrive as in {@link #receiveUnpacked}. */
    public void giveUnpacked(Cause cause, Inventory taker, Bundle bundle, int part) {
        for (Bundle.Line line : bundle.lines()) {
            if (line.quantity() > 0 && !mayGive(line.asset())) {
                throw new Refusal(
                        ErrorCode.NOT_TRADEABLE, Phrase.of("items.notTradeable", AssetNames.of(command, line.asset())));
            }
        }
        require(bundle);
        bundle.lines().forEach(line -> HeldItems.move(command, cause, release(line), taker.expect(line, part), line));
    }

    /**
     * Pays a prize. Items go to the loot list, and to the mail once that is full, so this is never refused for lack of
     * room. The list's capacity is an argument because a vote uses the capacity from when it opened.
     */
    public List<Placement> win(Cause cause, Account from, Bundle bundle, int capacity) {
        receive(cause, from, bundle.balances());
        List<Placement> all = new ArrayList<>();
        for (Bundle.Line line : bundle.items().lines()) {
            for (Placement part : placesForWin(line.asset().key(), line.quantity(), capacity)) {
                boolean mailed = part.place() == Placement.Place.MAIL;
                Bundle.Line placed = new Bundle.Line(line.asset(), part.quantity());
                HeldItems.move(command, cause, from, mailed ? mailFor(placed) : lootList(), placed);
                all.add(part);
            }
        }
        return all;
    }

    /** How {@link #win} would divide this many units between the loot list and the mail. It moves nothing. */
    public List<Placement> placesForWin(String itemId, long quantity, int capacity) {
        return LootList.place(quantity, HeldItems.roomIn(command, lootList(), capacity, itemId));
    }

    /**
     * Calls {@link #win} for one stack, with the capacity of the ruleset in force, and returns where the units went.
     */
    public Stream<Delivered> winStack(Cause cause, Account from, Stack stack) {
        return win(cause, from, stack.bundle(), command.ruleset().loot().lootListCapacity()).stream()
                .map(part -> Delivered.to(character.id, stack, part));
    }

    /** Calls {@link #receive} for one stack that the character has asked for, and returns where it went. */
    public Delivered takeStack(Cause cause, Account from, Stack stack) {
        receive(cause, from, stack.bundle());
        return Delivered.to(
                character.id, stack, new Placement(Placement.Place.BAG, stack.quantity(), Placement.Reason.REQUESTED));
    }

    /** Judges the room for all that has arrived unpacked, and returns what does not fit. That is still in the bag. */
    public List<Arrivals.Arrival> pack() {
        return bag == null ? List.of() : bag.pack();
    }

    public void mailFromBag(Cause cause, Arrivals.Arrival excess) {
        Bundle.Line line = new Bundle.Line(Bundle.item(excess.itemId()), excess.units());
        HeldItems.move(command, cause, bag().account(), mailFor(line), line);
    }

    /** Reports the items as mailed, and returns where to move them. */
    Account mailFor(Bundle.Line line) {
        command.emit(new ItemMailed(character.id, line.asset().key(), line.quantity()));
        return mail();
    }

    /** Notes that items arrive unpacked, and returns where to move the line. */
    Account expect(Bundle.Line line, int part) {
        if (line.isItem()) {
            bag().arrivals.add(part, HeldItems.currentId(command, line.asset().key()), line.quantity());
        }
        return placeOf(line);
    }

    /** Notes that items leave the bag, and returns where to take the line from. */
    Account release(Bundle.Line line) {
        if (line.isItem()) {
            bag().arrivals.remove(HeldItems.currentId(command, line.asset().key()), line.quantity());
        }
        return placeOf(line);
    }

    Account lootList() {
        return Account.Kind.LOOT_LIST.of(character.id);
    }

    Account mail() {
        return Account.Kind.MAIL.of(character.id);
    }

    Account purse() {
        return Account.Kind.CHARACTER.of(character.id);
    }

    private Account placeOf(Bundle.Line line) {
        return line.isItem() ? bag().account() : purse();
    }

    private Account makeRoomFor(Bundle.Line line) {
        if (line.isItem()) {
            bag().makeRoomFor(line.asset().key(), line.quantity());
        }
        return placeOf(line);
    }

    private void require(Bundle bundle) {
        Map<Asset, Long> totals = new HashMap<>();
        for (Bundle.Line line : bundle.lines()) {
            Asset asset = line.isItem()
                    ? Bundle.item(HeldItems.currentId(command, line.asset().key()))
                    : line.asset();
            long total = totals.merge(asset, line.quantity(), Math::addExact);
            if (line.isItem()) {
                bag().require(line.asset().key(), total);
            } else if (total > 0 && balance(line.asset()) < total) {
                throw new Refusal(
                        ErrorCode.INSUFFICIENT_FUNDS,
                        Phrase.of(
                                "items.insufficientFunds",
                                total,
                                AssetNames.of(command, line.asset()),
                                character.id,
                                balance(line.asset())));
            }
        }
    }
}
