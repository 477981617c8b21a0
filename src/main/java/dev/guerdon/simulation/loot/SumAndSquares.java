package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.Estimate;
import dev.guerdon.simulation.Estimates;
import dev.guerdon.simulation.WideSum;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Sums an amount per kill, and its square, over a block of kills. In a comparison it also sums the sides' product. */
final class SumAndSquares {
    private final @Nullable SumAndSquares otherSide;
    private final WideSum squares = new WideSum();
    private final WideSum products = new WideSum();
    private long ofThisKill;
    private long total;

    SumAndSquares(@Nullable SumAndSquares otherSide) {
        this.otherSide = otherSide;
    }

    /** Returns true if nothing had been added for this kill yet, so that the caller knows to call {@link #endKill}. */
    boolean add(long amount) {
        ofThisKill += amount;
        return ofThisKill == amount;
    }

    /** The other side must have counted the same kill, and not ended it yet. */
    void endKill() {
        squares.addProduct(ofThisKill, ofThisKill);
        if (otherSide != null) {
            products.addProduct(ofThisKill, otherSide.ofThisKill);
        }
        total += ofThisKill;
        ofThisKill = 0;
    }

    boolean isEmpty() {
        return total == 0;
    }

    Estimate estimate(long kills) {
        return Estimates.of(total, squares.value(), kills);
    }

    BigInteger sumOfProducts() {
        return products.value();
    }
}
