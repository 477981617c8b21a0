package dev.guerdon.rules.formula;

import dev.guerdon.rules.values.Fraction;
import java.util.List;

/** A node of a formula's tree. */
sealed interface Term {
    record Constant(Fraction value) implements Term {}

    /** {@code slot} is the name's place in {@link Formula#names}. */
    record Variable(int slot) implements Term {}

    record Lookup(String name, Term number) implements Term {}

    record Call(Operation operation, List<Term> arguments) implements Term {}
}
