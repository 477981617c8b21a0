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
    private int lastKill;
    private long ofLastKill;
    private long total;

    SumAndSquares(@Nullable SumAndSquares otherSide) {
        this.otherSide = otherSide;
    }

    /** Kills come in order, and the other side must have counted this one already. */
    void add(int kill, long amount) {
        long before = amountOf(kill);
        lastKill = kill;
        ofLastKill = before + amount;
        total += amount;
        // The square grows by the difference of two squares, so nothing is left to do when a kill ends.
        squares.addProduct(amount, before + ofLastKill);
        if (otherSide != null) {
            products.addProduct(amount, otherSide.amountOf(kill));
        }
    }

    private long amountOf(int kill) {
        return kill == lastKill ? ofLastKill : 0;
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
