package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.values.Fraction;
import java.math.BigInteger;

/** The gold that an average kill pays a killer who is alone. */
public final class ExpectedGold {
    private ExpectedGold() {}

    /** A boosted amount is rounded down. That is allowed for only if the tables add no gold, and is less than one coin. */
    public static double of(Encounter encounter, double goldOfTables) {
        Monster monster = encounter.monster();
        Fraction boost = encounter.circumstances().boost().gold();
        if (boost.isWhole() || goldOfTables > 0) {
            return ((monster.minGold() + monster.maxGold()) / 2.0 + goldOfTables) * boost.doubleValue();
        }
        BigInteger amounts = BigInteger.valueOf(monster.maxGold() - monster.minGold() + 1);
        BigInteger lowest = boost.numerator().multiply(BigInteger.valueOf(monster.minGold()));
        return Fraction.of(sumOfFloors(amounts, boost.numerator(), lowest, boost.denominator()), amounts)
                .doubleValue();
    }

    /** The sum of {@code floor((slope * i + offset) / divisor)} for i below {@code count}, by Euclid's algorithm. */
    private static BigInteger sumOfFloors(BigInteger count, BigInteger slope, BigInteger offset, BigInteger divisor) {
        BigInteger[] slopeParts = slope.divideAndRemainder(divisor);
        BigInteger[] offsetParts = offset.divideAndRemainder(divisor);
        BigInteger ofWholes = count.multiply(count.subtract(BigInteger.ONE))
                .shiftRight(1)
                .multiply(slopeParts[0])
                .add(count.multiply(offsetParts[0]));
        BigInteger[] highest = slopeParts[1].multiply(count).add(offsetParts[1]).divideAndRemainder(divisor);
        return highest[0].signum() == 0
                ? ofWholes
                : ofWholes.add(sumOfFloors(highest[0], divisor, highest[1], slopeParts[1]));
    }
}
