package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Packing;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.views.ItemViews;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What characters bring with them from another service. They are new and hold nothing, so nothing is read or locked, and
 * the rows of them all are written together.
 */
public final class Luggage {
    private static final Account IMPORTS = Account.Kind.SOURCE.of("imports");
    private static final int MAX_PIECES = 10_000;

    /** {@code itemId} is the game's own id for a piece. {@code pointer} is the place in the request. */
    public record Brought(
            String pointer,
            Item item,
            int quantity,
            @Nullable String itemId) {}

    private record Piece(String pointer, String id, Item item) {}

    private final Command command;
    private final boolean mailsOverflow;
    private final SortedMap<String, Piece> pieces = new TreeMap<>();
    private final Map<String, Integer> ownSlots = new HashMap<>();
    private long mailed;

    public Luggage(Command command, boolean mailsOverflow) {
        this.command = command;
        this.mailsOverflow = mailsOverflow;
    }

    /** A refusal's pointers start at the character. */
    public void add(String pointer, String character, Bundle balances, List<Brought> items, @Nullable Integer slots) {
        KnownKeys.require(command, balances);
        balances.lines()
                .forEach(line ->
                        HeldItems.move(command, command.cause(), IMPORTS, Account.Kind.CHARACTER.of(character), line));
        if (slots != null) {
            if (command.hasExternalBag()) {
                throw Refusal.againstRules("/slots", Fault.Kind.NOT_ALLOWED, Phrase.of("items.slotsKeptByGame"));
            }
            ownSlots.put(character, slots);
        }
        if (!items.isEmpty()) {
            Packing bag = new Packing(
                    requireNonNullElse(slots, command.ruleset().loot().bagSlots()),
                    new HashMap<>(),
                    id -> HeldItems.stackOf(command, id));
            items.forEach(brought -> lines(pointer, brought).forEach(line -> pack(character, bag, line)));
        }
    }

    private List<Bundle.Line> lines(String owner, Brought brought) {
        LootRules rules = command.ruleset().loot();
        Item item = ItemViews.valid(command.ruleset(), brought.item(), brought.pointer() + "/item");
        boolean isEquipment = rules.isEquipment(item.base());
        if (brought.itemId() != null) {
            requireUsableId(brought, brought.itemId(), isEquipment);
        }
        if (!isEquipment) {
            return List.of(new Bundle.Line(Bundle.item(item.base()), brought.quantity()));
        }
        if (brought.quantity() > MAX_PIECES - pieces.size()) {
            throw Refusal.againstRules(
                    brought.pointer() + "/quantity",
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("items.tooManyPieces", MAX_PIECES));
        }
        List<Bundle.Line> lines = new ArrayList<>();
        for (int i = 0; i < brought.quantity(); i++) {
            String id = brought.itemId() != null ? brought.itemId() : NewItems.newId(command, item);
            pieces.put(id, new Piece(owner + brought.pointer(), id, item.withLowestQuality(rules.lowestQuality())));
            lines.add(new Bundle.Line(Bundle.item(id), 1));
        }
        return lines;
    }

    private void requireUsableId(Brought brought, String id, boolean isEquipment) {
        String at = brought.pointer() + "/itemId";
        String start = brought.item().base() + Item.ID_MARK;
        if (!isEquipment || brought.quantity() != 1) {
            throw Refusal.againstRules(at, Fault.Kind.NOT_ALLOWED, Phrase.of("items.idOfOnePiece"));
        } else if (!id.startsWith(start) || id.equals(start)) {
            throw Refusal.againstRules(at, Fault.Kind.BAD_FORMAT, Phrase.of("items.idStartsWithBase", start));
        } else if (pieces.containsKey(id)) {
            throw Refusal.againstRules(at, Fault.Kind.DUPLICATE, Phrase.of("items.alreadyListed"));
        }
    }

    /** What the game says is in a bag that it keeps is there already, so it needs no room. */
    private void pack(String character, Packing bag, Bundle.Line line) {
        long excess = command.hasExternalBag() ? 0 : bag.add(line.asset().key(), line.quantity());
        if (excess > 0 && !mailsOverflow) {
            throw Bag.full(character);
        }
        Account.Kind place = command.hasExternalBag() ? Account.Kind.EXTERNAL_BAG : Account.Kind.BAG;
        command.move(command.cause(), IMPORTS, place.of(character), line.asset(), line.quantity() - excess);
        if (excess > 0) {
            command.move(command.cause(), IMPORTS, Account.Kind.MAIL.of(character), line.asset(), excess);
            command.emit(new Inventory.ItemMailed(character, line.asset().key(), excess));
            mailed += excess;
        }
    }

    /** Stores the pieces and the bags' sizes, and returns how many units were mailed. */
    public long save() {
        Set<String> stored = Sql.returningForAll(
                """
insert into equipment (realm, destroyed, id, base, quality, lowest_quality, property, prefix, prefix_roll, stat, stat_roll, upgrade)
select ?, false, * from unnest(?, ?, ?, ?, ?, ?, ?::integer[], ?, ?::integer[], ?::integer[])
on conflict do nothing returning id""",
                List.copyOf(pieces.values()),
                piece -> new EquipmentEntity(command.key(piece.id()), piece.item()).columns(),
                command.realm());
        List<Fault> taken = pieces.values().stream()
                .filter(piece -> !stored.contains(piece.id()))
                .map(piece -> new Fault(piece.pointer() + "/itemId", Fault.Kind.DUPLICATE, Phrase.of("items.idTaken")))
                .toList();
        if (!taken.isEmpty()) {
            throw Refusal.of(ErrorCode.ITEM_ID_TAKEN, Phrase.of("realms.leaveOut"), taken);
        }
        Sql.executeForAll(
                "insert into bag_settings (realm, auto_pickup, keep_free_slots, id, slots) select ?, false, 0, * from unnest(?, ?::integer[])",
                List.copyOf(ownSlots.entrySet()),
                bag -> List.of(bag.getKey(), bag.getValue()),
                command.realm());
        return mailed;
    }
}
