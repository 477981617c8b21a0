package dev.guerdon.loot.store;

import dev.guerdon.ledger.Account;
import dev.guerdon.ledger.Asset;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.realm.Command;
import dev.guerdon.realm.TimerAction;
import jakarta.inject.Singleton;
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

    /** The caller saves the row. */
    static GroundItemEntity drop(Command command, Account source, Stack stack) {
        GroundItemEntity fallen = new GroundItemEntity(
                command.key(command.entropy().id()),
                stack.itemId(),
                command.now().plusSeconds(command.ruleset().loot().groundSeconds()));
        command.journal().move(source, fallen.account(), stack.asset(), stack.quantity());
        command.journal().schedule(EXPIRY, fallen.id, fallen.expiresAt);
        return fallen;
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
        List<Stack> stacks = Stacks.describe(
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
        Delivered delivered = Bag.toFill(command, character, freeSlots).put(place.account(), stack);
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
    public void run(Command command, String id) {
        command.lock(GroundItemEntity.class, id).ifPresent(place -> {
            long units = unitsAt(command, place);
            Asset asset = Asset.item(place.itemId);
            command.journal().move(place.account(), DECAY, asset, units);
            command.journal()
                    .emit("groundItemExpired")
                    .put("groundItem", id)
                    .put("itemId", place.itemId)
                    .put("quantity", units);
            if (asset.isEquipment()) {
                Stacks.piece(command, place.itemId).destroyed = true;
            }
            place.delete();
        });
    }

    private static long unitsAt(Command command, GroundItemEntity place) {
        return command.holdings().balance(place.account(), Asset.item(place.itemId));
    }
}
