package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.Estimate;
import dev.guerdon.simulation.Estimates;
import java.math.BigInteger;

/** Sums an amount per kill, and its square, over a block of kills. The squares of gold can need 128 bits. */
final class SumAndSquares {
    private long ofThisKill;
    private long total;
    private long squaresHigh;
    private long squaresLow;

    /** Returns true if nothing had been added for this kill yet, so that the caller knows to call {@link #endKill}. */
    boolean add(long amount) {
        ofThisKill += amount;
        return ofThisKill == amount;
    }

    void endKill() {
        long square = ofThisKill * ofThisKill;
        squaresLow += square;
        squaresHigh +=
                Math.multiplyHigh(ofThisKill, ofThisKill) + (Long.compareUnsigned(squaresLow, square) < 0 ? 1 : 0);
        total += ofThisKill;
        ofThisKill = 0;
    }

    Estimate estimate(long kills) {
        BigInteger squares = BigInteger.valueOf(squaresHigh)
                .shiftLeft(Long.SIZE)
                .add(new BigInteger(Long.toUnsignedString(squaresLow)));
        return Estimates.of(total, squares, kills);
    }
}
