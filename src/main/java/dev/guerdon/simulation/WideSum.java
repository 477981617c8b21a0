package dev.guerdon.simulation;

import java.math.BigInteger;

/** A sum of products in 128 bits, which the squares of gold or XP can need. Adding to it allocates nothing. */
public final class WideSum {
    private long high;
    private long low;

    /** Neither factor may be negative. */
    public void addProduct(long one, long other) {
        add(Math.multiplyHigh(one, other), one * other);
    }

    public void add(WideSum other) {
        add(other.high, other.low);
    }

    private void add(long moreHigh, long moreLow) {
        low += moreLow;
        high += moreHigh + (Long.compareUnsigned(low, moreLow) < 0 ? 1 : 0);
    }

    public BigInteger value() {
        return BigInteger.valueOf(high).shiftLeft(Long.SIZE).add(new BigInteger(Long.toUnsignedString(low)));
    }
}
