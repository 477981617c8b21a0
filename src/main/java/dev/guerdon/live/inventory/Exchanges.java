package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The game's own movements: grants, consumption and transfers. Each happens whole or not at all. */
public final class Exchanges {
    private static final Account GRANTS = Account.Kind.SOURCE.of("grants");
    private static final Account CONSUMED = Account.Kind.SINK.of("consumed");

    private Exchanges() {}

    public static List<Stack> grant(
            Command command,
            String character,
            Map<Asset, Long> counted,
            List<StoredItems.Wanted> items,
            @Nullable Integer freeSlots) {
        requireKnown(command, counted.keySet());
        command.lockCharacter(character);
        counted.forEach((asset, quantity) -> command.journal().move(GRANTS, purse(character), asset, quantity));
        if (items.isEmpty()) {
            return List.of();
        }
        Bag bag = Bag.toFill(command, character, freeSlots);
        List<Stack> stacks = StoredItems.create(command, items);
        stacks.forEach(stack -> bag.put(GRANTS, stack));
        return stacks;
    }

    public static List<Stack> consume(
            Command command, String character, Map<Asset, Long> counted, SortedMap<String, Long> items) {
        command.lockCharacter(character);
        counted.forEach((asset, quantity) -> command.journal().pay(purse(character), CONSUMED, asset, quantity));
        if (items.isEmpty()) {
            return List.of();
        }
        Bag bag = Bag.of(command, character);
        List<Stack> stacks = find(bag, items);
        stacks.forEach(stack -> bag.destroy(stack, CONSUMED));
        return stacks;
    }

    public static List<Stack> transfer(
            Command command,
            String giver,
            String taker,
            Map<Asset, Long> counted,
            SortedMap<String, Long> items,
            @Nullable Integer freeSlots) {
        if (giver.equals(taker)) {
            throw Refusal.againstRules("/to", Fault.Kind.NOT_ALLOWED, "must be another character");
        }
        command.lockCharacters(List.of(giver, taker));
        counted.forEach((asset, quantity) -> command.journal().pay(purse(giver), purse(taker), asset, quantity));
        if (items.isEmpty()) {
            return List.of();
        }
        Bag from = Bag.of(command, giver);
        Bag to = Bag.toFill(command, taker, freeSlots);
        List<Stack> stacks = find(from, items);
        stacks.forEach(stack -> to.put(from.account(), stack));
        return stacks;
    }

    /** Sorted, since finding a piece may lock it. */
    private static List<Stack> find(Bag bag, SortedMap<String, Long> items) {
        return items.entrySet().stream()
                .map(wanted -> bag.find(wanted.getKey(), wanted.getValue()))
                .toList();
    }

    /** Only a grant asks: what is already held can be spent even when its key has left the ruleset. */
    private static void requireKnown(Command command, Set<Asset> assets) {
        List<Fault> faults = new ArrayList<>();
        for (Asset asset :
                assets.stream().filter(keyed -> !keyed.key().isEmpty()).toList()) {
            LootRules rules = command.ruleset().loot();
            Set<String> known = asset.kind().equals(Asset.SHARD)
                    ? rules.shards()
                    : rules.materials().keySet();
            if (!known.contains(asset.key())) {
                faults.add(Fault.unknown(
                        Fault.child("/" + asset.kind() + "s", asset.key()), asset.kind(), asset.key(), known));
            }
        }
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
    }

    private static Account purse(String character) {
        return Account.Kind.CHARACTER.of(character);
    }
}
