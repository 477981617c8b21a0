package dev.guerdon.rules.formula;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Phrase;
import java.math.RoundingMode;
import java.util.List;

/** Calculates a formula's tree for one set of values. {@code if}, {@code &&} and {@code ||} skip what they do not need. */
final class Evaluation {
    private static final Fraction HALF = Fraction.of(1, 2);
    private static final int MAX_ROUNDING_DIGITS = 100;
    /** The comparisons that a search among a lookup's 5,000 keys may take. */
    private static final int LOOKUP_COMPARISONS = 28;

    private final Fraction[] values;
    private final Lookups lookups;
    private final Work work;

    Evaluation(Fraction[] values, Lookups lookups, Work work) {
        this.values = values;
        this.lookups = lookups;
        this.work = work;
    }

    Fraction of(Term term) {
        if (term instanceof Term.Call call) {
            return Magnitude.checked(call(call.operation(), call.arguments()));
        } else if (term instanceof Term.Variable variable) {
            return values[variable.slot()];
        } else if (term instanceof Term.Lookup lookup) {
            Fraction number = of(lookup.number());
            work.spend(LOOKUP_COMPARISONS * (1L + number.bits() / Long.SIZE));
            return lookups.find(lookup.name(), number);
        }
        return ((Term.Constant) term).value();
    }

    private Fraction call(Operation operation, List<Term> arguments) {
        Fraction first = of(arguments.get(0));
        work.spend(1);
        return switch (operation) {
            case IF -> of(arguments.get(first.signum() != 0 ? 1 : 2));
            case AND -> truth(first.signum() != 0 && of(arguments.get(1)).signum() != 0);
            case OR -> truth(first.signum() != 0 || of(arguments.get(1)).signum() != 0);
            default -> {
                if (arguments.size() == 1) {
                    yield ofOne(operation, first);
                }
                Fraction result = first;
                for (int i = 1; i < arguments.size(); i++) {
                    result = ofTwo(operation, result, of(arguments.get(i)));
                }
                yield result;
            }
        };
    }

    private Fraction ofOne(Operation operation, Fraction number) {
        if (operation == Operation.FLOOR || operation == Operation.CEIL || operation == Operation.ROUND) {
            work.spendOnRounding(number.bits());
        } else {
            work.spendOnBits(number.bits());
        }
        return switch (operation) {
            case SUBTRACT -> number.negated();
            case ABS -> number.abs();
            case FLOOR -> number.rounded(RoundingMode.FLOOR);
            case CEIL -> number.rounded(RoundingMode.CEILING);
            case ROUND -> number.rounded(RoundingMode.HALF_UP);
            case SQRT -> Powers.of(number, HALF, work);
            case ADD, MIN, MAX -> number;
            default -> throw new IllegalArgumentException(operation.name());
        };
    }

    private Fraction ofTwo(Operation operation, Fraction left, Fraction right) {
        work.spendOnBits((long) left.bits() + right.bits());
        return switch (operation) {
            case ADD -> left.plus(right);
            case SUBTRACT -> left.minus(right);
            case MULTIPLY -> left.times(right);
            case DIVIDE -> quotient(left, right);
            case POWER -> Powers.of(left, right, work);
            case EQUAL -> truth(left.compareTo(right) == 0);
            case UNEQUAL -> truth(left.compareTo(right) != 0);
            case LESS -> truth(left.compareTo(right) < 0);
            case AT_MOST -> truth(left.compareTo(right) <= 0);
            case MORE -> truth(left.compareTo(right) > 0);
            case AT_LEAST -> truth(left.compareTo(right) >= 0);
            case MIN -> left.compareTo(right) <= 0 ? left : right;
            case MAX -> left.compareTo(right) >= 0 ? left : right;
            case MOD -> remainder(left, right);
            case ROUND -> toDecimals(left, right);
            default -> throw new IllegalArgumentException(operation.name());
        };
    }

    private static Fraction quotient(Fraction dividend, Fraction divisor) {
        if (divisor.signum() == 0) {
            throw new Mistake(Phrase.of("formulas.dividesByZero"));
        }
        return dividend.dividedBy(divisor);
    }

    /** It has the sign of the divisor, as in a spreadsheet. */
    private Fraction remainder(Fraction dividend, Fraction divisor) {
        Fraction times = ofOne(Operation.FLOOR, quotient(dividend, divisor));
        return ofTwo(Operation.SUBTRACT, dividend, ofTwo(Operation.MULTIPLY, divisor, times));
    }

    private Fraction toDecimals(Fraction number, Fraction digits) {
        if (!digits.isWhole() || digits.abs().compareTo(Fraction.of(MAX_ROUNDING_DIGITS)) > 0) {
            throw new Mistake(Phrase.of("formulas.roundingDigits", MAX_ROUNDING_DIGITS));
        }
        Fraction shift = Fraction.of(10).toThe((int) digits.round(RoundingMode.FLOOR));
        return ofOne(Operation.ROUND, ofTwo(Operation.MULTIPLY, number, shift)).dividedBy(shift);
    }

    private static Fraction truth(boolean holds) {
        return holds ? Fraction.ONE : Fraction.ZERO;
    }
}
