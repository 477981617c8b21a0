package dev.guerdon.rules.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.values.Fraction;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Generated formulas are calculated as they are built, with arithmetic that shares no code with the service's. */
class FormulaPropertiesTest {
    private record Ratio(BigInteger top, BigInteger bottom) implements Comparable<Ratio> {
        Ratio {
            if (bottom.signum() == 0) {
                throw new ArithmeticException();
            }
            BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
            top = top.divide(common);
            bottom = bottom.divide(common);
        }

        static Ratio of(long top, long bottom) {
            return new Ratio(BigInteger.valueOf(top), BigInteger.valueOf(bottom));
        }

        static Ratio of(boolean holds) {
            return of(holds ? 1 : 0, 1);
        }

        Ratio plus(Ratio other) {
            return new Ratio(top.multiply(other.bottom).add(other.top.multiply(bottom)), bottom.multiply(other.bottom));
        }

        Ratio times(Ratio other) {
            return new Ratio(top.multiply(other.top), bottom.multiply(other.bottom));
        }

        Ratio negated() {
            return new Ratio(top.negate(), bottom);
        }

        Ratio inverse() {
            return new Ratio(bottom, top);
        }

        Ratio abs() {
            return new Ratio(top.abs(), bottom);
        }

        Ratio floor() {
            return new Ratio(top.subtract(top.mod(bottom)), bottom);
        }

        boolean isTrue() {
            return top.signum() != 0;
        }

        @Override
        public int compareTo(Ratio other) {
            return plus(other.negated()).top.signum();
        }
    }

    /** {@code binding} is how tightly its outermost operator binds, so that brackets are written only where needed. */
    private record Built(String text, int binding, Ratio value) {
        String within(int needed) {
            return binding < needed ? "(" + text + ")" : text;
        }
    }

    private static final int ATOM = 9;

    private final Random random = new Random(18);
    private final Map<String, Ratio> values = new HashMap<>();

    @Test
    void theEvaluatorAgreesWithAnIndependentOne() {
        int compared = 0;
        while (compared < 5000) {
            values.put("a", Ratio.of(random.nextInt(41) - 20, 1));
            values.put("level", Ratio.of(random.nextInt(2001) - 1000, 1 + random.nextInt(30)));
            values.put("monster.xp", Ratio.of(random.nextLong() >> random.nextInt(60), 1));
            Built built;
            try {
                built = build(1 + random.nextInt(4));
            } catch (ArithmeticException dividesByZeroOrTooLong) {
                continue;
            }
            Formula formula = Formula.read("", built.text(), new Work(Work.OF_PUBLISHING))
                    .orThrow(faults -> new IllegalStateException(built.text() + faults));
            Fraction[] given = formula.names().stream()
                    .map(values::get)
                    .map(value -> Fraction.of(value.top(), value.bottom()))
                    .toArray(Fraction[]::new);
            Fraction result = formula.calculate(given, Lookups.NONE, new Work(Work.OF_PUBLISHING));
            assertThat(List.of(result.numerator(), result.denominator()))
                    .as("%s with %s", built.text(), values)
                    .containsExactly(built.value().top(), built.value().bottom());
            assertThat(result.shown())
                    .isEqualByComparingTo(new BigDecimal(built.value().top())
                            .divide(new BigDecimal(built.value().bottom()), 6, RoundingMode.HALF_UP));
            compared++;
        }
    }

    private Built build(int depth) {
        Built built = depth == 0
                ? leaf()
                : combine(build(depth - 1), build(random.nextInt(depth)), build(random.nextInt(depth)));
        if (built.text().length() > 1000
                || built.value().top().bitLength() + built.value().bottom().bitLength() > 450) {
            throw new ArithmeticException();
        }
        return built;
    }

    private Built leaf() {
        if (random.nextBoolean()) {
            String name = List.of("a", "level", "monster.xp").get(random.nextInt(3));
            return new Built(name, ATOM, values.get(name));
        }
        int hundredths = random.nextBoolean() ? 100 * random.nextInt(10) : random.nextInt(2000);
        return new Built(BigDecimal.valueOf(hundredths, 2).toPlainString(), ATOM, Ratio.of(hundredths, 100));
    }

    private Built combine(Built left, Built right, Built third) {
        Ratio x = left.value();
        Ratio y = right.value();
        Ratio nearest = x.abs().plus(Ratio.of(1, 2)).floor();
        return switch (random.nextInt(21)) {
            case 0 -> infix(left, "+", right, 5, x.plus(y));
            case 1 -> infix(left, "-", right, 5, x.plus(y.negated()));
            case 2 -> infix(left, "*", right, 6, x.times(y));
            case 3 -> infix(left, "/", right, 6, x.times(y.inverse()));
            case 4 -> infix(left, "<", right, 4, Ratio.of(x.compareTo(y) < 0));
            case 5 -> infix(left, ">=", right, 4, Ratio.of(x.compareTo(y) >= 0));
            case 6 -> infix(left, "==", right, 3, Ratio.of(x.equals(y)));
            case 7 -> infix(left, "&&", right, 2, Ratio.of(x.isTrue() && y.isTrue()));
            case 8 -> infix(left, "||", right, 1, Ratio.of(x.isTrue() || y.isTrue()));
            case 9 -> new Built(left.within(ATOM) + "^2", 7, x.times(x));
            case 10 -> new Built(left.within(ATOM) + "^-1", 7, x.inverse());
            case 11 -> new Built("-" + left.within(ATOM), 8, x.negated());
            case 12 -> call("if", x.isTrue() ? y : third.value(), left, right, third);
            case 13 -> call("min", Collections.min(List.of(x, y, third.value())), left, right, third);
            case 14 -> call("max", Collections.max(List.of(x, y)), left, right);
            case 15 -> call("abs", x.abs(), left);
            case 16 -> call("floor", x.floor(), left);
            case 17 -> call("ceil", x.negated().floor().negated(), left);
            case 18 -> call("round", x.top().signum() < 0 ? nearest.negated() : nearest, left);
            case 19 -> call("mod", x.plus(y.times(x.times(y.inverse()).floor()).negated()), left, right);
            default -> new Built("sqrt(" + left.within(ATOM) + "^2)", ATOM, x.abs());
        };
    }

    private Built infix(Built left, String operator, Built right, int binding, Ratio value) {
        String space = random.nextBoolean() ? " " : "";
        return new Built(left.within(binding) + space + operator + space + right.within(binding + 1), binding, value);
    }

    private static Built call(String function, Ratio value, Built... arguments) {
        return new Built(
                Stream.of(arguments).map(Built::text).collect(Collectors.joining(", ", function + "(", ")")),
                ATOM,
                value);
    }
}
