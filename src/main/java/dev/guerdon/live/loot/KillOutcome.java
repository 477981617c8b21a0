package dev.guerdon.live.loot;

import dev.guerdon.contract.model.GoldShare;
import dev.guerdon.contract.model.ItemAppraisal;
import dev.guerdon.contract.model.ItemAttribute;
import dev.guerdon.contract.model.Kill;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.Spoils;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A kill's total gold, currencies and drops, before sharing. It is stored so that a replay under other rules can be compared with
 * it.
 */
@RegisterForReflection(registerFullHierarchy = true)
public record KillOutcome(
        String monster,
        long seed,
        long gold,
        List<Dropped> drops,
        @Nullable Map<String, Long> currencies,
        @Nullable Map<String, Long> fixedCurrencies) {
    static KillOutcome of(String monster, long seed, Spoils spoils, Map<String, Long> fixed) {
        return new KillOutcome(
                monster,
                seed,
                spoils.gold(),
                spoils.drops().stream().map(Dropped::of).toList(),
                spoils.currencies().isEmpty() ? null : spoils.currencies(),
                fixed.isEmpty() ? null : fixed);
    }

    public record Dropped(
            String base, Item.@Nullable Roll prefix, Item.@Nullable Roll stat, String rarity, long quantity) {
        public static Dropped of(Drop drop) {
            Item item = drop.item();
            return new Dropped(
                    item.base(), item.prefix(), item.stat(), drop.rarity().key(), drop.quantity());
        }
    }

    /**
     * Reads a kill's {@code outcome} column or, if that is null, its {@code answer}. Empty if both are null, which
     * means that there is no such kill.
     */
    public static Optional<KillOutcome> stored(ResultSet row) throws SQLException {
        String outcome = row.getString("outcome");
        return outcome != null
                ? Optional.of(RecordJson.read(outcome, KillOutcome.class))
                : Optional.ofNullable(row.getString("answer")).map(KillOutcome::fromAnswerOfFirstRelease);
    }

    /**
     * Rebuilds the outcome of a kill stored by release 1.0.0, which writes none and may still be running during a
     * rolling upgrade. This is the only code that parses a stored HTTP answer.
     */
    private static KillOutcome fromAnswerOfFirstRelease(String answer) {
        Kill kill = RecordJson.read(answer, Kill.class);
        List<Dropped> drops = kill.getDrops().stream()
                .map(drop -> {
                    ItemAppraisal item = drop.getItem();
                    return new Dropped(
                            item.getBase(),
                            roll(item.getPrefix()),
                            roll(item.getStat()),
                            item.getRarity(),
                            drop.getQuantity());
                })
                .toList();
        long gold = kill.getGold().stream().mapToLong(GoldShare::getAmount).sum();
        return new KillOutcome(kill.getMonster(), Long.parseLong(kill.getSeed()), gold, drops, null, null);
    }

    private static Item.@Nullable Roll roll(@Nullable ItemAttribute shown) {
        return shown == null ? null : new Item.Roll(shown.getKey(), shown.getRoll());
    }
}
