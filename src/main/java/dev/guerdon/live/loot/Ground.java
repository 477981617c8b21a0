package dev.guerdon.live.loot;

import dev.guerdon.live.inventory.Bag;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.TimerAction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What has fallen. Anyone may pick it up until it expires into a sink. */
@Singleton
public class Ground implements TimerAction {
    private static final String EXPIRY = "groundExpiry";
    private static final Account DECAY = Account.Kind.SINK.of("decay");

    public record Lying(GroundItemEntity place, Stack stack) {}

    /** What one command lets fall. It expires together, on one timer. */
    static final class Pile {
        private final Command command;
        private final String reference;
        private final String id;
        private final List<GroundItemEntity> fallen = new ArrayList<>();

        Pile(Command command, String reference) {
            this.command = command;
            this.reference = reference;
            this.id = command.entropy().id();
        }

        GroundItemEntity drop(Account source, Stack stack, String character) {
            Instant expiresAt =
                    command.now().plusSeconds(command.ruleset().loot().groundSeconds());
            GroundItemEntity item = new GroundItemEntity(
                    command.key(id + "-" + fallen.size()), stack.itemId(), character, reference, expiresAt);
            command.journal().move(source, item.account(), stack.asset(), stack.quantity(), character);
            fallen.add(item);
            return item;
        }

        void save() {
            if (!fallen.isEmpty()) {
                command.journal().schedule(EXPIRY, id, fallen.get(0).expiresAt);
                GroundItemEntity.persist(fallen);
            }
        }
    }

    public static List<Lying> list(Command command, String afterId, int count) {
        List<GroundItemEntity> places = GroundItemEntity.find(
                        "realm = ?1 and id > ?2 and expiresAt > ?3 order by id",
                        command.realm(),
                        afterId,
                        command.now())
                .range(0, count - 1)
                .list();
        command.holdings()
                .read(
                        Account.Kind.GROUND,
                        places.stream().map(place -> place.id).toList());
        List<Stack> stacks = StoredItems.describe(
                command,
                places.stream()
                        .map(place -> Map.entry(place.itemId, unitsAt(command, place)))
                        .toList());
        return IntStream.range(0, places.size())
                .mapToObj(i -> new Lying(places.get(i), stacks.get(i)))
                .toList();
    }

    /** With no quantity, the whole stack. */
    public static Delivered pickUp(
            Command command, String id, String character, @Nullable Integer quantity, @Nullable Integer freeSlots) {
        GroundItemEntity place = command.lock(GroundItemEntity.class, id)
                .filter(lying -> command.now().isBefore(lying.expiresAt))
                .orElseThrow(() -> new Refusal(
                        ErrorCode.GROUND_ITEM_GONE,
                        "Nothing lies on the ground as \"" + id + "\". It has been picked up, or has expired."));
        command.lockCharacter(character);
        Stack stack = Bag.findIn(
                command, place.account(), place.itemId, quantity == null ? unitsAt(command, place) : quantity);
        command.journal().concerns(place.reference, command.ruleset().ref());
        Delivered delivered = Bag.toFill(command, character, freeSlots).put(place.account(), stack, place.fellFor);
        if (unitsAt(command, place) == 0) {
            place.delete();
        }
        return delivered;
    }

    @Override
    public String kind() {
        return EXPIRY;
    }

    @Override
    public void run(Command command, String pile) {
        // A full stop is the character after a dash.
        List<GroundItemEntity> left = GroundItemEntity.find(
                        "realm = ?1 and id > ?2 and id < ?3 order by id", command.realm(), pile + "-", pile + ".")
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
        command.holdings()
                .read(Account.Kind.GROUND, left.stream().map(place -> place.id).toList());
        StoredItems.pieces(command, left.stream().map(place -> place.itemId).toList())
                .forEach(piece -> piece.destroyed = true);
        for (GroundItemEntity place : left) {
            long units = unitsAt(command, place);
            command.journal().concerns(place.reference, command.ruleset().ref());
            command.journal().move(place.account(), DECAY, Asset.item(place.itemId), units, place.fellFor);
            command.journal()
                    .emit("groundItemExpired")
                    .put("groundItem", place.id)
                    .put("itemId", place.itemId)
                    .put("quantity", units);
            place.delete();
        }
    }

    private static long unitsAt(Command command, GroundItemEntity place) {
        return command.holdings().balance(place.account(), Asset.item(place.itemId));
    }
}
