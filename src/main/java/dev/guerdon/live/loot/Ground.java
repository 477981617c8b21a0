package dev.guerdon.live.loot;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.TimerAction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Items on the ground. Until one expires and moves to a sink, any character may pick it up if it is tradeable. */
@Singleton
class Ground implements TimerAction {
    private static final String EXPIRY = "groundExpiry";
    private static final Account DECAY = Account.Kind.SINK.of("decay");

    record Lying(GroundItemEntity place, Stack stack) {}

    @RegisterForReflection
    record GroundItemExpired(String groundItem, String itemId, long quantity) implements Event {}

    /** The ground items from one kill or mining. They expire together, on one timer. */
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
            command.move(item.cause(command), source, item.account(), stack.asset(), stack.quantity());
            fallen.add(item);
            return item;
        }

        void save() {
            if (!fallen.isEmpty()) {
                command.schedule(EXPIRY, id, fallen.get(0).expiresAt);
                fallen.forEach(command::add);
            }
        }
    }

    static List<Lying> list(Command command, String afterId, int count) {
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
        return StoredItems.describeEach(
                command, places, place -> Map.entry(place.itemId, unitsAt(command, place)), Lying::new);
    }

    /** A null quantity picks up the whole stack. */
    static List<Delivered> pickUp(
            Command command, String id, String character, @Nullable Integer quantity, @Nullable Integer freeSlots) {
        GroundItemEntity place = command.lock(GroundItemEntity.class, id)
                .filter(lying -> command.now().isBefore(lying.expiresAt))
                .orElseThrow(() -> new Refusal(ErrorCode.GROUND_ITEM_GONE, Phrase.of("items.groundItemGone", id)));
        Inventory inventory = Inventory.lock(command, character);
        if (!character.equals(place.fellFor) && !inventory.mayGive(Bundle.item(place.itemId))) {
            throw new Refusal(ErrorCode.NOT_TRADEABLE, Phrase.of("items.fellForAnother", place.fellFor));
        }
        long units = quantity == null ? unitsAt(command, place) : quantity;
        Stack stack = StoredItems.findIn(command, place.account(), place.itemId, units);
        inventory.bag().tellFreeSlots(freeSlots);
        Delivered delivered = inventory.takeStack(place.cause(command), place.account(), stack);
        if (unitsAt(command, place) == 0) {
            place.delete();
        }
        return List.of(delivered);
    }

    @Override
    public String kind() {
        return EXPIRY;
    }

    @Override
    public void run(Command command, String pile) {
        // Selects the ids that start with the pile's id and "-". The range works because "." sorts just after "-".
        List<GroundItemEntity> left = GroundItemEntity.find(
                        "realm = ?1 and id > ?2 and id < ?3 order by id", command.realm(), pile + "-", pile + ".")
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
        command.holdings()
                .read(Account.Kind.GROUND, left.stream().map(place -> place.id).toList());
        StoredItems.markDestroyed(
                command, left.stream().map(place -> place.itemId).toList());
        for (GroundItemEntity place : left) {
            long units = unitsAt(command, place);
            command.move(place.cause(command), place.account(), DECAY, Bundle.item(place.itemId), units);
            command.emit(new GroundItemExpired(place.id, place.itemId, units));
            place.delete();
        }
    }

    private static long unitsAt(Command command, GroundItemEntity place) {
        return command.holdings().balance(place.account(), Bundle.item(place.itemId));
    }
}
