package dev.guerdon.rules.values;

/** What all amounts of gold, XP and items share. */
public final class Amounts {
    /** The largest whole number that JavaScript holds exactly. */
    public static final long MAX = (1L << 53) - 1;

    private Amounts() {}
}
