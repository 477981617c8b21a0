package dev.guerdon.live.loot;

import dev.guerdon.live.inventory.Bag;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Journal;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.TimerAction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Forge;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The forge takes a piece and its price together, keeps the piece for a time, and hands it back changed. */
@Singleton
public class ForgeOrders implements TimerAction {
    private static final String READY = "forgeReady";
    private static final Account SMITH = Account.Kind.SINK.of("forge");

    /** An order, and the piece as it will come back. */
    public record Placed(ForgeOrderEntity order, Stack result) {}

    public static Placed place(Command command, String character, String itemId, @Nullable String property) {
        command.lockCharacter(character);
        Bag bag = Bag.of(command, character);
        Stack piece = bag.findPiece(itemId);
        Forge.Work work = Forge.quote(piece.appraisal(), property).orThrow(Refusal::againstRules);
        ForgeOrderEntity order = new ForgeOrderEntity(command, character, piece, work);
        Journal journal = command.journal();
        Account purse = Account.Kind.CHARACTER.of(character);
        journal.concerns(order.id, order.ruleset);
        journal.pay(purse, SMITH, Asset.GOLD, work.cost().gold());
        work.cost()
                .materials()
                .forEach((material, count) -> journal.pay(purse, SMITH, new Asset(Asset.MATERIAL, material), count));
        journal.move(bag.account(), order.account(), piece.asset(), 1);
        journal.schedule(READY, order.id, order.readyAt);
        order.persist();
        return new Placed(order, result(command, order, piece));
    }

    public static List<Placed> list(Command command, String character, String afterId, int count) {
        command.character(character);
        List<ForgeOrderEntity> orders = ForgeOrderEntity.find(
                        "realm = ?1 and owner = ?2 and not collected and id > ?3 order by id",
                        command.realm(),
                        character,
                        afterId)
                .range(0, count - 1)
                .list();
        List<Stack> pieces = StoredItems.describe(
                command,
                orders.stream().map(order -> Map.entry(order.itemId, 1L)).toList());
        return IntStream.range(0, orders.size())
                .mapToObj(i -> new Placed(orders.get(i), result(command, orders.get(i), pieces.get(i))))
                .toList();
    }

    public static Delivered collect(Command command, String character, String id, @Nullable Integer freeSlots) {
        ForgeOrderEntity order = command.lock(ForgeOrderEntity.class, id)
                .filter(found -> found.owner.equals(character))
                .orElseThrow(() -> new Refusal(
                        ErrorCode.FORGE_ORDER_NOT_FOUND,
                        character + " has no forge order \"" + id + "\". List the character's orders for their ids."));
        if (order.collected) {
            throw new Refusal(
                    ErrorCode.FORGE_ORDER_COLLECTED,
                    "This piece has already been collected. Its history says where it is.");
        }
        if (!order.isReady(command.now())) {
            throw new Refusal(
                    ErrorCode.FORGE_ORDER_NOT_READY,
                    "The forge keeps this piece until " + order.readyAt + ". Collect it then.");
        }
        command.lockCharacter(character);
        Stack result = result(command, order, StoredItems.describe(command, order.itemId, 1));
        command.journal().concerns(order.id, order.ruleset);
        Delivered delivered = Bag.toFill(command, character, freeSlots).put(order.account(), result);
        Workshop.change(command, character, result, result.item(), "forge");
        order.collected = true;
        return delivered;
    }

    private static Stack result(Command command, ForgeOrderEntity order, Stack piece) {
        return StoredItems.of(command, piece.itemId(), 1, piece.item().forged(order.quality, order.property));
    }

    @Override
    public String kind() {
        return READY;
    }

    @Override
    public void run(Command command, String id) {
        ForgeOrderEntity order = command.find(ForgeOrderEntity.class, id).orElseThrow();
        command.journal()
                .emit("forgeOrderReady")
                .put("order", id)
                .put("character", order.owner)
                .put("itemId", order.itemId);
    }
}
