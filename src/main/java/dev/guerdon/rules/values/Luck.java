package dev.guerdon.rules.values;

import java.util.List;

/** A stream of random numbers. Rules take it as an argument, so that the same seed reproduces their results. */
public interface Luck {
    /** Makes independent streams from one seed, told apart by their numbers. */
    interface Generator {
        Luck stream(long seed, long number);
    }

    /** Uniform from 0 up to, and not including, a positive bound. */
    long below(long bound);

    /** Uniform, with both ends included. If the ends are equal, no number is taken from the stream. */
    default long between(long lowest, long highest) {
        return lowest == highest ? lowest : lowest + below(highest - lowest + 1);
    }

    default <T> T among(List<T> choices) {
        return choices.get((int) between(0, choices.size() - 1L));
    }
}
