package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A cost for a reward: a shop's line, a recipe, a chest or a gift. */
public record Offer(
        @Nullable Words name,
        Goods cost,
        Goods reward,
        @Nullable Limit limit,
        boolean forPlayers) {
    public Offer {
        cost = requireNonNullElse(cost, Goods.NONE);
        reward = requireNonNullElse(reward, Goods.NONE);
    }

    public enum Kind {
        CURRENCY,
        MATERIAL,
        ITEM
    }

    /** Gold is the currency with the key {@code gold}. */
    public record Good(Kind kind, String key) {}

    /** Only a reward has a table. */
    public record Goods(
            long gold,
            SortedMap<String, Long> currencies,
            SortedMap<String, Long> materials,
            SortedMap<String, Long> items,
            @Nullable String table) {
        static final Goods NONE = new Goods(0, new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), null);

        public Goods {
            currencies = requireNonNullElseGet(currencies, TreeMap::new);
            materials = requireNonNullElseGet(materials, TreeMap::new);
            items = requireNonNullElseGet(items, TreeMap::new);
        }

        /** The amounts that are certain, and none of 0. */
        public Map<Good, Long> fixed() {
            Map<Good, Long> amounts = new LinkedHashMap<>();
            amounts.put(new Good(Kind.CURRENCY, LootRules.GOLD), gold);
            currencies.forEach((key, amount) -> amounts.merge(new Good(Kind.CURRENCY, key), amount, Long::sum));
            materials.forEach((key, amount) -> amounts.put(new Good(Kind.MATERIAL, key), amount));
            items.forEach((key, amount) -> amounts.put(new Good(Kind.ITEM, key), amount));
            amounts.values().removeIf(amount -> amount == 0);
            return amounts;
        }
    }

    /** How often one character may take the offer. Days begin at {@code resetHour} UTC, and weeks on Monday at that hour. */
    public record Limit(int count, String per, int resetHour) {
        /** Null if the limit is for ever. */
        public @Nullable Instant periodStart(Instant now) {
            LocalDate today = now.atOffset(ZoneOffset.UTC).minusHours(resetHour).toLocalDate();
            LocalDate first = per.equals("week") ? today.with(DayOfWeek.MONDAY) : today;
            return per.equals("ever") ? null : first.atTime(resetHour, 0).toInstant(ZoneOffset.UTC);
        }

        public @Nullable Instant nextReset(Instant now) {
            Instant start = periodStart(now);
            return start == null ? null : start.plus(Duration.ofDays(per.equals("week") ? 7 : 1));
        }
    }
}
