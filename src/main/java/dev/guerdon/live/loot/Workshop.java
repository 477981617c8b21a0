package dev.guerdon.live.loot;

import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.OtherHolder;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.CraftingChoices;
import dev.guerdon.rules.loot.Enchanting;
import java.util.List;
import java.util.Map;

/** Crafting that takes effect at once: dismantling, enchanting, and the +N upgrade that the game sets. */
final class Workshop {
    private static final Account SALVAGE = Account.Kind.SOURCE.of("dismantling");
    private static final Account SCRAP = Account.Kind.SINK.of("dismantling");
    private static final Account ENCHANTING = Account.Kind.SINK.of("enchantment");

    /** The items worked on, and the shards and materials that were gained (dismantling) or spent (enchanting). */
    record Done(Stack stack, Map<String, Long> shards, Map<String, Long> materials) {}

    private final Command command;
    private final String character;
    private final Inventory inventory;

    Workshop(Command command, String character) {
        this.command = command;
        this.character = character;
        this.inventory = Inventory.lock(command, character);
    }

    /** Refused under a ruleset that has no loot section, as crafting itself is. */
    static CraftingChoices choices(Command command, String itemId) {
        command.ruleset().loot();
        return CraftingChoices.of(StoredItems.describe(command, itemId, 1).appraisal());
    }

    List<OtherHolder> otherHolders() {
        return inventory.otherHolders();
    }

    Done dismantle(String itemId, long quantity) {
        Stack stack = inventory.bag().findToCraft(itemId, quantity);
        Enchanting.Salvage salvage =
                Enchanting.dismantle(stack.appraisal(), quantity).orThrow(Refusal::againstRules);
        Cause cause = command.cause().about(itemId);
        inventory.spend(cause, SCRAP, stack.bundle());
        inventory.receive(
                cause, SALVAGE, Bundle.EMPTY.withShards(salvage.shards()).withMaterials(salvage.materials()));
        return new Done(stack, salvage.shards(), salvage.materials());
    }

    Done enchant(String itemId, Enchanting.Slot slot) {
        Stack piece = inventory.bag().findPiece(itemId);
        Enchanting.Step step = Enchanting.enchant(piece.appraisal(), slot).orThrow(Refusal::againstRules);
        Map<String, Long> shards = Map.of(step.shard(), step.cost());
        inventory.spend(command.cause().about(itemId), ENCHANTING, Bundle.EMPTY.withShards(shards));
        return new Done(StoredItems.change(command, character, piece, step.result(), "enchantment"), shards, Map.of());
    }

    Done setUpgrade(String itemId, int upgrade) {
        Stack piece = inventory.bag().findPiece(itemId);
        Stack upgraded =
                StoredItems.change(command, character, piece, piece.item().withUpgrade(upgrade), "upgrade");
        return new Done(upgraded, Map.of(), Map.of());
    }
}
