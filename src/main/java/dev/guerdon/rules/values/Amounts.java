package dev.guerdon.rules.values;

/** The limit on every amount of gold, XP and items. */
public final class Amounts {
    /** The largest whole number that JavaScript holds exactly. */
    public static final long MAX = (1L << 53) - 1;

    private static final Fraction EXACT_MAX = Fraction.of(MAX);

    private Amounts() {}

    public static boolean isPastLimit(Fraction amount) {
        return amount.bits() > 53 && amount.compareTo(EXACT_MAX) > 0;
    }

    public static Fraction capped(Fraction amount) {
        return isPastLimit(amount) ? EXACT_MAX : amount;
    }
}
