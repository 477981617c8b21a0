package dev.guerdon.live.loot;

import dev.guerdon.live.inventory.Bag;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Enchanting;
import dev.guerdon.rules.loot.Item;
import java.util.Map;

/** What is done to an item on the spot: dismantling, enchanting, and the +N that the game sets. */
public final class Workshop {
    private static final Account SALVAGE = Account.Kind.SOURCE.of("dismantling");
    private static final Account SCRAP = Account.Kind.SINK.of("dismantling");
    private static final Account ENCHANTING = Account.Kind.SINK.of("enchantment");

    /** The shards and materials are those gained or spent. */
    public record Done(Stack stack, Map<String, Long> shards, Map<String, Long> materials) {}

    private Workshop() {}

    public static Done dismantle(Command command, String character, String itemId, long quantity) {
        command.lockCharacter(character);
        Bag bag = Bag.of(command, character);
        Stack stack = bag.findToCraft(itemId, quantity);
        Enchanting.Salvage salvage =
                Enchanting.dismantle(stack.appraisal(), quantity).orThrow(Refusal::againstRules);
        Account purse = Account.Kind.CHARACTER.of(character);
        command.journal().concerns(itemId, command.ruleset().ref());
        bag.destroy(stack, SCRAP);
        salvage.shards()
                .forEach(
                        (shard, count) -> command.journal().move(SALVAGE, purse, new Asset(Asset.SHARD, shard), count));
        salvage.materials()
                .forEach((material, count) ->
                        command.journal().move(SALVAGE, purse, new Asset(Asset.MATERIAL, material), count));
        return new Done(stack, salvage.shards(), salvage.materials());
    }

    public static Done enchant(Command command, String character, String itemId, Enchanting.Slot slot) {
        command.lockCharacter(character);
        Stack piece = Bag.of(command, character).findPiece(itemId);
        Enchanting.Step step = Enchanting.enchant(piece.appraisal(), slot).orThrow(Refusal::againstRules);
        command.journal().concerns(itemId, command.ruleset().ref());
        command.journal()
                .pay(
                        Account.Kind.CHARACTER.of(character),
                        ENCHANTING,
                        new Asset(Asset.SHARD, step.shard()),
                        step.cost());
        return new Done(
                change(command, character, piece, step.result(), "enchantment"),
                Map.of(step.shard(), step.cost()),
                Map.of());
    }

    public static Done setUpgrade(Command command, String character, String itemId, int upgrade) {
        command.lockCharacter(character);
        Stack piece = Bag.of(command, character).findPiece(itemId);
        return new Done(
                change(command, character, piece, piece.item().withUpgrade(upgrade), "upgrade"), Map.of(), Map.of());
    }

    /** A change to a piece is no movement, so it is the feed that tells of it. */
    static Stack change(Command command, String character, Stack piece, Item changed, String cause) {
        StoredItems.piece(command, piece.itemId()).become(changed);
        command.journal()
                .emit("equipmentChanged")
                .put("character", character)
                .put("itemId", piece.itemId())
                .put("cause", cause);
        return new Stack(piece.itemId(), 1, changed, piece.ruleset(), piece.rules());
    }
}
