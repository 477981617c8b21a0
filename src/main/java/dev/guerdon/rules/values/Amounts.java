package dev.guerdon.rules.values;

/** The limit on every amount of gold, XP and items. */
public final class Amounts {
    /** The largest whole number that JavaScript holds exactly. */
    public static final long MAX = (1L << 53) - 1;

    private Amounts() {}
}
