package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fraction;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;

/** Turns exact fractions into whole numbers in the same proportions, which is what luck is drawn in. */
final class WholeShares {
    private static final int MAX_BITS = 61;

    private WholeShares() {}

    /**
     * None may be negative. The sum of the result fits in a long. If that rules out the exact proportions, each is the
     * nearest that fits, and one that is above 0 stays so.
     */
    static long[] of(List<Fraction> shares) {
        Fraction largest = Collections.max(shares);
        Fraction room = Fraction.of((1L << MAX_BITS) / shares.size());
        BigInteger common = BigInteger.ONE;
        for (int i = 0; i < shares.size() && common.bitLength() <= MAX_BITS; i++) {
            BigInteger denominator = shares.get(i).denominator();
            common = common.divide(common.gcd(denominator)).multiply(denominator);
        }
        Fraction exactFactor = Fraction.of(common, BigInteger.ONE);
        boolean fits = largest.signum() == 0
                || (common.bitLength() <= MAX_BITS && largest.times(exactFactor).compareTo(room) <= 0);
        Fraction factor = fits ? exactFactor : room.dividedBy(largest);
        return shares.stream()
                .mapToLong(share -> Math.max(share.signum(), share.times(factor).round(RoundingMode.HALF_UP)))
                .toArray();
    }
}
