package dev.guerdon.live.loot;

import dev.guerdon.contract.model.GoldShare;
import dev.guerdon.contract.model.ItemAppraisal;
import dev.guerdon.contract.model.ItemAttribute;
import dev.guerdon.contract.model.Kill;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.Item;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a kill gave, in all. It is stored with the kill, so that the kill can be replayed under other rules. */
@RegisterForReflection(registerFullHierarchy = true)
public record KillOutcome(String monster, long seed, long gold, List<Dropped> drops) {
    public record Dropped(
            String base, Item.@Nullable Roll prefix, Item.@Nullable Roll stat, String rarity, long quantity) {
        public static Dropped of(Drop drop) {
            Item item = drop.item();
            return new Dropped(
                    item.base(), item.prefix(), item.stat(), drop.rarity().key(), drop.quantity());
        }
    }

    /** From the columns {@code outcome} and {@code answer} of a kill. Both are null if there is no such kill. */
    public static Optional<KillOutcome> stored(ResultSet row) throws SQLException {
        String outcome = row.getString("outcome");
        return outcome != null
                ? Optional.of(RecordJson.read(outcome, KillOutcome.class))
                : Optional.ofNullable(row.getString("answer")).map(KillOutcome::fromAnswerOfFirstRelease);
    }

    /**
     * Release 1.0.0 stored no outcome with a kill, and still does not while an upgrade rolls. This is the only code
     * that reads a stored HTTP answer.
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
        return new KillOutcome(kill.getMonster(), Long.parseLong(kill.getSeed()), gold, drops);
    }

    private static Item.@Nullable Roll roll(@Nullable ItemAttribute shown) {
        return shown == null ? null : new Item.Roll(shown.getKey(), shown.getRoll());
    }
}
