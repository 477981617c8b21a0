package dev.guerdon.live.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.GoldShare;
import dev.guerdon.contract.model.ItemAppraisal;
import dev.guerdon.contract.model.ItemAttribute;
import dev.guerdon.contract.model.Kill;
import dev.guerdon.live.progression.StoredPity;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.PackedText;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.progression.AwardAmount;
import dev.guerdon.rules.values.Boost;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A kill's total gold, currencies and drops, before sharing and modifiers, with all that they depended on. It is stored
 * so that a replay under other rules can be compared with it.
 */
@RegisterForReflection(registerFullHierarchy = true)
public record KillOutcome(
        String monster,
        long seed,
        long gold,
        List<Dropped> drops,
        @Nullable Map<String, Long> currencies,
        @Nullable Map<String, Long> fixedCurrencies,
        int level,
        int partySize,
        @Nullable Boost boost,
        @Nullable Map<String, Long> pity,
        @Nullable Awarded awarded) {

    /** {@code levels} leaves out the tracks on which it was at the first. */
    public record Member(
            Map<String, Integer> levels, @Nullable BigDecimal xpPercent) {}

    public record Awarded(List<Member> members, List<AwardAmount> amounts) {}

    static KillOutcome of(
            Kills.Report report,
            long seed,
            Circumstances circumstances,
            StoredPity.Drawn<Spoils> drawn,
            @Nullable Awarded awarded) {
        Spoils spoils = drawn.result();
        return new KillOutcome(
                report.monster(),
                seed,
                spoils.gold(),
                spoils.drops().stream().map(Dropped::of).toList(),
                unlessEmpty(spoils.currencies()),
                unlessEmpty(report.currencies()),
                circumstances.level(),
                circumstances.partySize(),
                circumstances.boost().equals(Boost.NONE) ? null : circumstances.boost(),
                unlessEmpty(drawn.countsBefore()),
                awarded);
    }

    private static @Nullable Map<String, Long> unlessEmpty(Map<String, Long> counts) {
        return counts.isEmpty() ? null : counts;
    }

    public Circumstances circumstances() {
        return new Circumstances(Math.max(1, level), Math.max(1, partySize), requireNonNullElse(boost, Boost.NONE));
    }

    public record Dropped(
            String base, Item.@Nullable Roll prefix, Item.@Nullable Roll stat, String rarity, long quantity) {
        public static Dropped of(Drop drop) {
            Item item = drop.item();
            return new Dropped(
                    item.base(), item.prefix(), item.stat(), drop.rarity().key(), drop.quantity());
        }
    }

    /** Reads a kill's columns {@code packed}, {@code outcome} and {@code answer}. Empty if the kill has been pruned. */
    public static Optional<KillOutcome> stored(ResultSet row) throws SQLException {
        byte[] packed = row.getBytes("packed");
        String outcome = packed == null
                ? row.getString("outcome")
                : PackedText.unpack(packed).lines().toList().get(1);
        return outcome != null
                ? Optional.of(RecordJson.read(outcome, KillOutcome.class))
                : Optional.ofNullable(row.getString("answer"))
                        .filter(answer -> !answer.isEmpty())
                        .map(KillOutcome::fromAnswerOfFirstRelease);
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
        return new KillOutcome(
                kill.getMonster(),
                Long.parseLong(kill.getSeed()),
                gold,
                drops,
                null,
                null,
                1,
                kill.getGold().size(),
                null,
                null,
                null);
    }

    private static Item.@Nullable Roll roll(@Nullable ItemAttribute shown) {
        return shown == null ? null : new Item.Roll(shown.getKey(), shown.getRoll());
    }
}
