package dev.guerdon.live.loot;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.OtherHolder;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.TimerAction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Forge;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The forge takes a piece and its price together, keeps the piece for a time, and hands it back changed. */
@Singleton
class ForgeOrders implements TimerAction {
    private static final String READY = "forgeReady";
    private static final Account SMITH = Account.Kind.SINK.of("forge");

    /** An order, and the piece as it will come back. */
    record Placed(ForgeOrderEntity order, Stack result, List<OtherHolder> otherHolders) {}

    @RegisterForReflection
    record ForgeOrderReady(String order, String character, String itemId) implements Event {}

    static Placed place(Command command, String character, String itemId, @Nullable String property) {
        Inventory inventory = Inventory.lock(command, character);
        Stack piece = inventory.bag().findPiece(itemId);
        Forge.Work work = Forge.quote(piece.appraisal(), property).orThrow(Refusal::againstRules);
        ForgeOrderEntity order = new ForgeOrderEntity(command, character, piece, work);
        Cause cause = command.cause().about(order.id);
        inventory.spend(
                cause,
                SMITH,
                Bundle.of(Asset.GOLD, order.gold)
                        .withCurrencies(work.cost().currencies())
                        .withMaterials(work.cost().materials()));
        inventory.spend(cause, order.account(), piece.bundle());
        command.schedule(READY, order.id, order.readyAt);
        order.persist();
        return new Placed(order, result(command, order, piece), inventory.otherHolders());
    }

    static List<Placed> list(Command command, String character, String afterId, int count) {
        command.character(character);
        List<ForgeOrderEntity> orders = ForgeOrderEntity.find(
                        "realm = ?1 and owner = ?2 and not collected and id > ?3 order by id",
                        command.realm(),
                        character,
                        afterId)
                .range(0, count - 1)
                .list();
        return StoredItems.describeEach(
                command,
                orders,
                order -> Map.entry(order.itemId, 1L),
                (order, piece) -> new Placed(order, result(command, order, piece), List.of()));
    }

    static List<Delivered> collect(Command command, String character, String id, @Nullable Integer freeSlots) {
        ForgeOrderEntity order = lockUncollected(command, character, id);
        if (!order.isReady(command.now())) {
            throw new Refusal(ErrorCode.FORGE_ORDER_NOT_READY, Phrase.of("items.forgeNotReady", order.readyAt));
        }
        Inventory inventory = Inventory.lock(command, character);
        Stack result = result(command, order, StoredItems.describe(command, order.itemId, 1));
        inventory.bag().tellFreeSlots(freeSlots);
        Delivered delivered =
                inventory.takeStack(command.cause().about(order.id, order.ruleset), order.account(), result);
        StoredItems.change(command, character, result, result.item(), "forge");
        order.collected = true;
        return List.of(delivered);
    }

    static Placed skipWait(Command command, String character, String id, @Nullable Integer seconds) {
        command.requireSandbox();
        ForgeOrderEntity order = lockUncollected(command, character, id);
        if (!order.isReady(command.now())) {
            order.readyAt = command.bringForward(READY, id, order.readyAt, seconds);
        }
        return new Placed(order, result(command, order, StoredItems.describe(command, order.itemId, 1)), List.of());
    }

    private static ForgeOrderEntity lockUncollected(Command command, String character, String id) {
        ForgeOrderEntity order = command.lock(ForgeOrderEntity.class, id)
                .filter(found -> found.owner.equals(character))
                .orElseThrow(() -> new Refusal(
                        ErrorCode.FORGE_ORDER_NOT_FOUND, Phrase.of("items.forgeOrderNotFound", character, id)));
        if (order.collected) {
            throw new Refusal(ErrorCode.FORGE_ORDER_COLLECTED, Phrase.of("items.alreadyCollected"));
        }
        return order;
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
        // The order is gone if its owner has been erased.
        command.find(ForgeOrderEntity.class, id)
                .ifPresent(order -> command.emit(new ForgeOrderReady(id, order.owner, order.itemId)));
    }
}
