package dev.guerdon.rules.formula;

import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads and tries a ruleset's formulas at publishing, on one budget. A method that adds a fault returns null. */
public final class FormulaFaults {
    private static final Formula SUM = FormulaReader.read("", "steps + step", new Work(0));

    private final List<Fault> faults = new ArrayList<>();
    private final Work work = new Work(Work.OF_PUBLISHING);
    private final Lookups lookups;

    public FormulaFaults(Lookups lookups) {
        this.lookups = lookups;
    }

    public List<Fault> all() {
        return faults;
    }

    public int count() {
        return faults.size();
    }

    public void add(String pointer, Fault.Kind kind, Phrase detail) {
        faults.add(new Fault(pointer, kind, detail));
    }

    public void add(Fault fault) {
        faults.add(fault);
    }

    /** See {@link Formula#unknownNames} for {@code known}. */
    public @Nullable Formula read(String place, String text, List<String> known) {
        Formula formula = accepted(Formula.read(place, text, work));
        int before = count();
        if (formula != null) {
            faults.addAll(formula.unknownNames(known));
            faults.addAll(formula.unknownLookups(lookups));
        }
        return count() > before ? null : formula;
    }

    public @Nullable Fraction calculate(Formula formula, Function<String, Fraction> valueOf) {
        Fraction[] values = formula.names().stream().map(valueOf).toArray(Fraction[]::new);
        return accepted(formula.tryToCalculate(values, lookups, work));
    }

    /** Adds within the bounds on size and work, since a sum of many fractions grows without end. */
    public @Nullable Fraction sum(String place, Fraction one, Fraction other) {
        Checked<Fraction> sum = SUM.tryToCalculate(new Fraction[] {one, other}, lookups, work);
        return accepted(
                sum instanceof Checked.Refused<Fraction> refused
                        ? new Checked.Refused<>(Fault.under(place, refused.faults()))
                        : sum);
    }

    private <T> @Nullable T accepted(Checked<T> result) {
        if (result instanceof Checked.Accepted<T> accepted) {
            return accepted.value();
        }
        faults.addAll(((Checked.Refused<T>) result).faults());
        return null;
    }
}
