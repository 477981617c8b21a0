package dev.guerdon.live.loot;

import dev.guerdon.live.inventory.Bag;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Rarity;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.values.KeyKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pays what a character mines, as a drop that is shared with nobody. */
final class Mines {
    private static final Account MINES = Account.Kind.SOURCE.of("mines");

    private Mines() {}

    static List<Delivered> mine(
            Command command, String character, String key, int quantity, @Nullable Integer freeSlots) {
        LootRules rules = command.ruleset().loot();
        String ore = rules.currentKey(key);
        if (!rules.items().containsKey(ore) || !rules.typeOf(ore).mined()) {
            List<String> ores = rules.items().keySet().stream()
                    .filter(base -> rules.typeOf(base).mined())
                    .toList();
            throw Refusal.unknown("/ore", KeyKind.ORE, ore, ores);
        }
        Inventories miner = Inventories.lock(command, List.of(character));
        Bag bag = miner.of(character).bag();
        bag.tellFreeSlots(freeSlots, "/freeSlots", bag.autoPickup().enabled());
        Item item = Item.plain(ore);
        Drop drop = new Drop(item, quantity, Rarity.of(rules, item), Rarity.isContested(rules, item));
        return new DropDelivery(command, MINES, command.id(), miner)
                .deliver(List.of(new Sharing.Share(drop, Sharing.Way.ALONE, character)), List.of()).stream()
                        .map(delivered -> delivered.shared(null))
                        .toList();
    }
}
