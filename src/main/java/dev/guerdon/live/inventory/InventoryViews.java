package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.Balances;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.live.realm.Command;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counted balances, between the contract's fields and the ledger's assets. */
public final class InventoryViews {
    private final Map<Asset, Long> amounts = new LinkedHashMap<>();

    InventoryViews(@Nullable Long gold, @Nullable Map<String, Long> materials, @Nullable Map<String, Long> shards) {
        add(Asset.GOLD, gold);
        requireNonNullElse(materials, Map.<String, Long>of())
                .forEach((key, count) -> add(new Asset(Asset.MATERIAL, key), count));
        requireNonNullElse(shards, Map.<String, Long>of())
                .forEach((key, count) -> add(new Asset(Asset.SHARD, key), count));
    }

    InventoryViews withPoints(@Nullable Long xp, @Nullable Long investmentPoints) {
        add(Asset.XP, xp);
        add(Asset.INVESTMENT_POINTS, investmentPoints);
        return this;
    }

    Map<Asset, Long> amounts() {
        return amounts;
    }

    private void add(Asset asset, @Nullable Long amount) {
        if (amount != null) {
            amounts.put(asset, amount);
        }
    }

    public static Balances balances(Command command, String character) {
        Holdings holdings = command.holdings();
        Account purse = Account.Kind.CHARACTER.of(character);
        Map<String, Long> materials =
                holdings.contents(purse, asset -> asset.kind().equals(Asset.MATERIAL));
        Map<String, Long> shards =
                holdings.contents(purse, asset -> asset.kind().equals(Asset.SHARD));
        return new Balances(
                holdings.balance(purse, Asset.GOLD),
                holdings.balance(purse, Asset.XP),
                holdings.balance(purse, Asset.INVESTMENT_POINTS),
                materials,
                shards);
    }
}
