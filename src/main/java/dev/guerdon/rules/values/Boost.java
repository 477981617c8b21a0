package dev.guerdon.rules.values;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What all the modifiers that apply to one character come to. Each is a percentage, so 100 changes nothing. */
public record Boost(BigDecimal xpPercent, BigDecimal goldPercent, BigDecimal dropPercent) {
    private static final BigDecimal UNCHANGED = BigDecimal.valueOf(100);
    private static final BigDecimal MAX_PERCENT = BigDecimal.valueOf(1_000_000);
    public static final Boost NONE = new Boost(UNCHANGED, UNCHANGED, UNCHANGED);

    public Boost {
        xpPercent = plain(xpPercent);
        goldPercent = plain(goldPercent);
        dropPercent = plain(dropPercent);
    }

    /** A percentage that is null is 100. */
    public static Boost of(@Nullable BigDecimal xp, @Nullable BigDecimal gold, @Nullable BigDecimal drop) {
        return new Boost(
                requireNonNullElse(xp, UNCHANGED),
                requireNonNullElse(gold, UNCHANGED),
                requireNonNullElse(drop, UNCHANGED));
    }

    /** Exact, so their order does not matter. */
    public static Boost product(List<Boost> boosts) {
        return boosts.isEmpty()
                ? NONE
                : new Boost(
                        product(boosts, Boost::xpPercent),
                        product(boosts, Boost::goldPercent),
                        product(boosts, Boost::dropPercent));
    }

    private static BigDecimal product(List<Boost> boosts, Function<Boost, BigDecimal> percent) {
        return boosts.stream()
                .map(percent)
                .reduce(UNCHANGED, (one, other) -> one.multiply(other).movePointLeft(2))
                .min(MAX_PERCENT);
    }

    /** One spelling for each value, so that equal boosts are equal records. */
    private static BigDecimal plain(BigDecimal percent) {
        BigDecimal trimmed = percent.stripTrailingZeros();
        return trimmed.setScale(Math.max(0, trimmed.scale()), RoundingMode.UNNECESSARY);
    }

    public Fraction xp() {
        return factor(xpPercent);
    }

    public Fraction gold() {
        return factor(goldPercent);
    }

    public Fraction drop() {
        return factor(dropPercent);
    }

    /** Null if XP is not changed, as in an answer. */
    public @Nullable BigDecimal changedXpPercent() {
        return xpPercent.compareTo(UNCHANGED) == 0 ? null : xpPercent;
    }

    /** A share of a kill's gold, rounded down. */
    public long coins(long share) {
        return goldPercent.compareTo(UNCHANGED) == 0
                ? share
                : Amounts.capped(Fraction.of(share).times(gold())).round(RoundingMode.FLOOR);
    }

    private static Fraction factor(BigDecimal percent) {
        if (percent.scale() == 0) {
            return Fraction.percent(percent.longValue());
        }
        return Fraction.of(percent.movePointLeft(2));
    }

    /** Of one modifier's percentage. */
    public static List<Fault> faultsOfPercent(String pointer, BigDecimal percent) {
        int mostDecimals = 2;
        return percent.stripTrailingZeros().scale() > mostDecimals
                ? List.of(
                        new Fault(pointer, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("rules.tooManyDecimals", mostDecimals)))
                : List.of();
    }
}
