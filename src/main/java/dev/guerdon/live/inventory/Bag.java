package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.ExportedSettings;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.AutoPickup;
import dev.guerdon.rules.loot.Packing;
import dev.guerdon.rules.loot.Room;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A character's bag, stored either by this service or by the game (an external bag). {@link Inventory} moves items in
 * and out of it.
 */
public final class Bag {
    private final Command command;

    private final BagSettingsEntity settings;

    /** The free slots that the game reported for an external bag, less those that this command has filled. */
    private @Nullable Long toldFree;

    /** By item id, the units that this command has put in an external bag. What it held before is unknown. */
    private final Map<String, Long> added = new HashMap<>();

    /** By item id: whom the ledger last recorded with each piece that this command has used from an external bag. */
    private final SortedMap<String, String> lastHolders = new TreeMap<>();

    final Arrivals arrivals = new Arrivals();

    private Bag(Command command, BagSettingsEntity settings) {
        this.command = command;
        this.settings = settings;
    }

    static List<Bag> readAll(Command command, Collection<String> characters) {
        Map<String, BagSettingsEntity> stored = command.findAll(BagSettingsEntity.class, characters).stream()
                .collect(Collectors.toMap(settings -> settings.id, settings -> settings));
        return characters.stream()
                .map(id -> new Bag(command, stored.getOrDefault(id, new BagSettingsEntity(command.key(id)))))
                .toList();
    }

    String character() {
        return settings.id;
    }

    /**
     * Takes the free slots that a request reports. Call it before adding items, because only the game knows how much
     * room an external bag has.
     */
    public void tellFreeSlots(@Nullable Integer freeSlots) {
        tellFreeSlots(freeSlots, "/freeSlots", true);
    }

    /** As above, for a request that has the number at {@code pointer}. The number is optional unless {@code needed}. */
    public void tellFreeSlots(@Nullable Integer freeSlots, String pointer, boolean needed) {
        if (command.hasExternalBag() && freeSlots == null && needed) {
            throw Refusal.againstRules(pointer, Fault.Kind.MISSING, Phrase.of("items.requiredWithGameBags"));
        }
        if (!command.hasExternalBag() && freeSlots != null) {
            throw Refusal.againstRules(pointer, Fault.Kind.NOT_ALLOWED, Phrase.of("items.onlyWithGameBags"));
        }
        toldFree = freeSlots == null ? null : Long.valueOf(freeSlots);
    }

    /** No later units then join a stack that this command has begun in an external bag. */
    public void forgetWhatWasAdded() {
        added.clear();
    }

    Account account() {
        return (command.hasExternalBag() ? Account.Kind.EXTERNAL_BAG : Account.Kind.BAG).of(character());
    }

    public int slots() {
        return settings.slots != null
                ? settings.slots
                : EarlierLootRules.latest(command).bagSlots();
    }

    public long freeSlots() {
        return command.hasExternalBag()
                ? requireNonNullElse(toldFree, 0L)
                : Math.max(0, slots() - HeldItems.usedSlots(command, account()));
    }

    public List<Stack> contents() {
        return StoredItems.describe(
                command, HeldItems.contents(command, account()).entrySet());
    }

    public AutoPickup autoPickup() {
        return new AutoPickup(settings.autoPickup, settings.categories, settings.keepFreeSlots);
    }

    public void setAutoPickup(AutoPickup pickup) {
        SortedSet<String> known = command.ruleset().loot().pickupCategories();
        List<String> categories = requireNonNullElse(pickup.categories(), List.of());
        List<Fault> unknown = IntStream.range(0, categories.size())
                .filter(i -> !known.contains(categories.get(i)))
                .mapToObj(i -> Fault.unknown("/categories/" + i, KeyKind.CATEGORY, categories.get(i), known))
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
            throw Refusal.againstRules("/slots", Fault.Kind.NOT_ALLOWED, Phrase.of("items.slotsKeptByGame"));
        }
        settings.slots = slots;
        settings.persist();
    }

    public Room roomFor(String itemId) {
        return command.hasExternalBag()
                ? new Room(
                        freeSlots(),
                        HeldItems.stackOf(command, itemId),
                        added.getOrDefault(HeldItems.currentId(command, itemId), 0L))
                : HeldItems.roomIn(command, account(), slots(), itemId);
    }

    public static Refusal full(String character) {
        return new Refusal(ErrorCode.BAG_FULL, Phrase.of("items.bagFull", character));
    }

    List<Arrivals.Arrival> pack() {
        if (arrivals.waiting().isEmpty()) {
            return List.of();
        }
        ToIntFunction<String> stackOf = itemId -> HeldItems.stackOf(command, itemId);
        if (command.hasExternalBag()) {
            Packing packing = new Packing(freeSlots(), added, stackOf);
            List<Arrivals.Arrival> excess = arrivals.settle(packing);
            toldFree = packing.freeSlots();
            return excess;
        }
        Map<String, Long> rest = HeldItems.contents(command, account());
        arrivals.waiting().forEach(arrival -> rest.merge(arrival.itemId(), -arrival.units(), Long::sum));

        return arrivals.settle(new Packing(slots() - HeldItems.slotsFor(command, rest), rest, stackOf));
    }

    public ExportedSettings settings() {
        return new ExportedSettings(settings.autoPickup, settings.keepFreeSlots)
                .slots(settings.slots)
                .categories(settings.categories);
    }

    /** Refuses the command unless the units all fit. */
    void makeRoomFor(String itemId, long units) {
        Room room = roomFor(itemId);
        if (units > room.units()) {
            throw full(character());
        }
        if (command.hasExternalBag()) {
            toldFree = room.freeSlots() - room.slotsTakenBy(units);
            added.merge(HeldItems.currentId(command, itemId), units, Long::sum);
        }
    }

    /**
     * Refuses the command unless the bag holds that many. The contents of an external bag are unknown, so the game is
     * trusted, except that a piece of equipment must exist and be in no other account.
     */
    void require(String itemId, long quantity) {
        Asset asset = Bundle.item(itemId);
        if (!command.hasExternalBag()) {
            StoredItems.requireIn(command, account(), itemId, quantity);
        } else if (asset.isEquipment()) {
            boolean exists = command.lock(EquipmentEntity.class, itemId)
                    .filter(piece -> !piece.destroyed)
                    .isPresent();
            boolean hasGoneElsewhere = PieceHistory.placeInThisCommand(command, itemId)
                    .filter(place -> !place.equals(account()))
                    .isPresent();
            if (!exists
                    || hasGoneElsewhere
                    || quantity != 1
                    || command.holdings().anyAccountHolds(asset)) {
                throw new Refusal(ErrorCode.ITEM_NOT_HELD, Phrase.of("items.pieceNotHeldByGame", itemId));
            }
            lastHolders.computeIfAbsent(
                    itemId,
                    id -> PieceHistory.lastPlace(command, id)
                            .map(Account::owner)
                            .orElse(character()));
        } else if (isBaseOfPieces(itemId) && !EarlierLootRules.everStacked(command, itemId)) {
            throw new Refusal(ErrorCode.ITEM_NOT_HELD, Phrase.of("items.baseNotPiece", itemId));
        }
    }

    private boolean isBaseOfPieces(String itemId) {
        Stack stack = StoredItems.describe(command, itemId, 1);
        return stack.rules().isEquipment(stack.item().base());
    }

    /**
     * The pieces that this command has used from an external bag, though the ledger had them with another character.
     * That is no reason to refuse, because the game may hand a piece over without telling the service.
     */
    public List<OtherHolder> otherHolders() {
        return lastHolders.entrySet().stream()
                .filter(piece -> !piece.getValue().equals(character()))
                .map(piece -> new OtherHolder(piece.getKey(), character(), piece.getValue()))
                .toList();
    }

    /**
     * Finds items in the bag to craft with. Crafting always uses the ruleset in force, so that must have a loot
     * section.
     */
    public Stack findToCraft(String itemId, long quantity) {
        command.ruleset().loot();
        require(itemId, quantity);
        return StoredItems.describe(command, itemId, quantity);
    }

    public Stack findPiece(String itemId) {
        Stack piece = findToCraft(itemId, 1);
        if (!piece.asset().isEquipment()) {
            throw Refusal.againstRules("/itemId", Fault.Kind.NOT_ALLOWED, Phrase.of("items.notEquipment"));
        }
        return piece;
    }
}
