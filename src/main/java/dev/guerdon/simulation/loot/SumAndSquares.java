package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.Estimate;
import dev.guerdon.simulation.Estimates;
import java.math.BigInteger;

/** The sum of an amount over the kills of a block, and of its squares. Those of gold can need 128 bits. */
final class SumAndSquares {
    private long ofThisKill;
    private long total;
    private long squaresHigh;
    private long squaresLow;

    /** Returns whether it is the first of this kill. */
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
