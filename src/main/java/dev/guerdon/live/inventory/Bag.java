package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.AutoPickup;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.values.Fault;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A character's bag: the one that is kept here, or the game's own. Lock the character before changing it. */
public final class Bag {
    private final Command command;
    private final String character;
    private final BagSettingsEntity settings;

    /** What the game has said is free in an external bag, less what this command has put in it. */
    private @Nullable Long toldFree;

    private Bag(Command command, String character, BagSettingsEntity settings) {
        this.command = command;
        this.character = character;
        this.settings = settings;
    }

    public static Bag of(Command command, String character) {
        return requireNonNull(ofAll(command, List.of(character)).get(character));
    }

    public static Map<String, Bag> ofAll(Command command, Collection<String> characters) {
        Map<String, Bag> bags = new HashMap<>();
        command.findAll(BagSettingsEntity.class, characters)
                .forEach(settings -> bags.put(settings.id, new Bag(command, settings.id, settings)));
        characters.forEach(id ->
                bags.computeIfAbsent(id, absent -> new Bag(command, id, new BagSettingsEntity(command.key(id)))));
        return bags;
    }

    /** For a command that will put something in it. Only an external bag needs, or takes, the game's word on its room. */
    public static Bag toFill(Command command, String character, @Nullable Integer freeSlots) {
        Bag bag = of(command, character);
        bag.tell(freeSlots, "/freeSlots", true);
        return bag;
    }

    public void tell(@Nullable Integer freeSlots, String pointer, boolean needed) {
        if (command.hasExternalBag() && freeSlots == null && needed) {
            throw Refusal.againstRules(
                    pointer, Fault.Kind.MISSING, "is required, because this realm's game keeps the bags");
        }
        if (!command.hasExternalBag() && freeSlots != null) {
            throw Refusal.againstRules(
                    pointer, Fault.Kind.NOT_ALLOWED, "is only for a realm whose game keeps the bags");
        }
        toldFree = freeSlots == null ? null : Long.valueOf(freeSlots);
    }

    public Account account() {
        return (command.hasExternalBag() ? Account.Kind.EXTERNAL_BAG : Account.Kind.BAG).of(character);
    }

    public int slots() {
        return settings.slots != null
                ? settings.slots
                : command.ruleset().loot().bagSlots();
    }

    public long freeSlots() {
        return command.hasExternalBag()
                ? requireNonNullElse(toldFree, 0L)
                : Math.max(0, slots() - command.holdings().units(account()));
    }

    public List<Stack> contents() {
        return StoredItems.describe(
                command, command.holdings().contents(account(), asset -> true).entrySet());
    }

    public AutoPickup autoPickup() {
        return new AutoPickup(settings.autoPickup, settings.categories, settings.keepFreeSlots);
    }

    public void setAutoPickup(AutoPickup pickup) {
        SortedSet<String> known = command.ruleset().loot().pickupCategories();
        List<String> categories = requireNonNullElse(pickup.categories(), List.of());
        List<Fault> unknown = IntStream.range(0, categories.size())
                .filter(i -> !known.contains(categories.get(i)))
                .mapToObj(i -> Fault.unknown("/categories/" + i, "category", categories.get(i), known))
                .toList();
        if (!unknown.isEmpty()) {
            throw Refusal.againstRules(unknown);
        }
        settings.autoPickup = pickup.enabled();
        settings.categories = pickup.categories();
        settings.keepFreeSlots = pickup.keepFreeSlots();
        settings.persist();
    }

    public void resize(@Nullable Integer slots) {
        if (command.hasExternalBag() && slots != null) {
            throw Refusal.againstRules(
                    "/slots", Fault.Kind.NOT_ALLOWED, "is the game's to know, because it keeps this realm's bags");
        }
        settings.slots = slots;
        settings.persist();
    }

    /** One unit a slot. It all fits, or it is refused. */
    public Delivered put(Account from, Stack stack) {
        return put(from, stack, null);
    }

    public Delivered put(Account from, Stack stack, @Nullable String fellFor) {
        long free = freeSlots();
        if (stack.quantity() > free) {
            throw new Refusal(
                    ErrorCode.BAG_FULL,
                    "The bag of " + character + " has no room for this. Free some slots, and try again.");
        }
        toldFree = free - stack.quantity();
        command.journal().move(from, account(), stack.asset(), stack.quantity(), fellFor);
        return Delivered.to(
                character, stack, new Placement(Placement.Place.BAG, stack.quantity(), Placement.Reason.REQUESTED));
    }

    /** Refused unless the bag has that many. Of an external bag, all that can be known is that a piece is nowhere else. */
    Stack find(String itemId, long quantity) {
        Asset asset = Asset.item(itemId);
        if (!command.hasExternalBag()) {
            return findIn(command, account(), itemId, quantity);
        }
        if (asset.isEquipment()) {
            boolean exists = command.lock(EquipmentEntity.class, itemId)
                    .filter(piece -> !piece.destroyed)
                    .isPresent();
            if (!exists || quantity != 1 || command.holdings().anyAccountHolds(asset)) {
                throw new Refusal(
                        ErrorCode.ITEM_NOT_HELD,
                        "\"" + itemId + "\" is not one piece that the game holds. The ledger says where it is.");
            }
        }
        Stack stack = StoredItems.describe(command, itemId, quantity);
        if (!asset.isEquipment() && stack.appraisal().type().isEquipment()) {
            throw new Refusal(
                    ErrorCode.ITEM_NOT_HELD,
                    "\"" + itemId + "\" is a base of equipment. Give the itemId of the piece itself.");
        }
        return stack;
    }

    /** Crafting needs today's rules, whatever the item dates from. */
    public Stack findToCraft(String itemId, long quantity) {
        command.ruleset().loot();
        return find(itemId, quantity);
    }

    public Stack findPiece(String itemId) {
        Stack piece = findToCraft(itemId, 1);
        if (!piece.asset().isEquipment()) {
            throw Refusal.againstRules("/itemId", Fault.Kind.NOT_ALLOWED, "is not a piece of equipment");
        }
        return piece;
    }

    public void destroy(Stack stack, Account sink) {
        command.journal().move(account(), sink, stack.asset(), stack.quantity());
        if (stack.asset().isEquipment()) {
            StoredItems.piece(command, stack.itemId()).destroyed = true;
        }
    }

    public static Stack findIn(Command command, Account account, String itemId, long quantity) {
        if (command.holdings().balance(account, Asset.item(itemId)) < quantity) {
            throw notHeld(account, itemId, quantity);
        }
        return StoredItems.describe(command, itemId, quantity);
    }

    private static Refusal notHeld(Account account, String itemId, long quantity) {
        return new Refusal(
                ErrorCode.ITEM_NOT_HELD,
                "The " + account.kind().stored() + " of " + account.owner() + " does not hold " + quantity + " of \""
                        + itemId + "\". Read it again for the itemId and the quantity.");
    }
}
