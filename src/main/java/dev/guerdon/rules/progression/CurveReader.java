package dev.guerdon.rules.progression;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.formula.FormulaFaults;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Phrase;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the XP at which each level of a track begins. It stops at the first fault. */
final class CurveReader {
    private static final int MAX_LEVELS = 10_000;
    private static final int HIGHEST_LEVEL = 1_000_000;

    private final String at;
    private final WrittenProgression.TrackRow row;
    private final int first;
    private final FormulaFaults formulas;

    private CurveReader(String at, WrittenProgression.TrackRow row, FormulaFaults formulas) {
        this.at = at;
        this.row = row;
        this.first = requireNonNullElse(row.firstLevel(), 1);
        this.formulas = formulas;
    }

    /** Null if it has added a fault. */
    static @Nullable List<Long> totals(String at, WrittenProgression.TrackRow row, FormulaFaults formulas) {
        CurveReader reader = new CurveReader(at, row, formulas);
        if (row.totals() != null) {
            return reader.listed(row.totals());
        }
        if (row.step() == null && row.total() == null) {
            return row.maxLevel() == null ? List.of(0L) : reader.refuse("/maxLevel", Phrase.of("levels.needsCurve"));
        }
        return reader.calculated();
    }

    private @Nullable List<Long> listed(List<Long> totals) {
        long last = first + totals.size() - 1L;
        if (row.step() != null || row.total() != null) {
            return refuse("/totals", Phrase.of("levels.listOrFormulas"));
        } else if (row.maxLevel() != null && row.maxLevel() != last) {
            return refuse("/maxLevel", Phrase.of("levels.lastOfList", last));
        } else if (last > HIGHEST_LEVEL) {
            return refuse("/totals", Phrase.of("levels.pastHighest", new Phrase.Count(HIGHEST_LEVEL)));
        } else if (totals.isEmpty() || totals.get(0) != 0) {
            return refuse("/totals/0", Phrase.of("levels.beginsAtZero"));
        }
        for (int i = 1; i < totals.size(); i++) {
            if (totals.get(i) < totals.get(i - 1)) {
                return refuse("/totals/" + i, Phrase.of("levels.falls", first + i, totals.get(i), totals.get(i - 1)));
            }
        }
        return List.copyOf(totals);
    }

    private @Nullable List<Long> calculated() {
        int faultsBefore = formulas.count();
        Formula step = row.step() == null ? null : formulas.read(at + "/step", row.step(), List.of("level"));
        Formula total = formulas.read(
                at + (row.total() == null ? "/step" : "/total"),
                requireNonNullElse(row.total(), "steps"),
                row.step() == null ? List.of("level") : List.of("level", "steps"));
        Integer last = row.maxLevel();
        if (last == null) {
            formulas.add(at + "/maxLevel", Fault.Kind.MISSING, Phrase.of("levels.requiredWithFormulas"));
        } else if (last < first || (long) last - first >= MAX_LEVELS) {
            formulas.add(
                    at + "/maxLevel",
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("levels.lastLevelBetween", first, first + MAX_LEVELS - 1));
        }
        return total == null || last == null || formulas.count() > faultsBefore ? null : calculated(step, total, last);
    }

    private @Nullable List<Long> calculated(@Nullable Formula step, Formula total, int last) {
        List<Long> totals = new ArrayList<>(List.of(0L));
        Fraction steps = Fraction.ZERO;
        for (int level = first + 1; level <= last; level++) {
            Fraction rise = step == null ? Fraction.ZERO : calculate(step, level - 1, steps);
            steps = rise == null ? null : formulas.sum(at + "/step", steps, rise);
            Fraction exact = steps == null ? null : calculate(total, level, steps);
            if (steps == null || exact == null) {
                return null;
            }
            Fraction begins = exact.rounded(RoundingMode.FLOOR);
            long before = totals.get(totals.size() - 1);
            String field = total.place().substring(at.length());
            if (begins.compareTo(Fraction.of(before)) < 0) {
                return refuse(field, Phrase.of("levels.falls", level, begins, before));
            } else if (Amounts.isPastLimit(begins)) {
                return refuse(field, Phrase.of("levels.totalTooLarge", level, Amounts.MAX));
            }
            totals.add(begins.round(RoundingMode.FLOOR));
        }
        return List.copyOf(totals);
    }

    private @Nullable Fraction calculate(Formula formula, int level, Fraction steps) {
        return formulas.calculate(formula, name -> name.equals("level") ? Fraction.of(level) : steps);
    }

    private @Nullable List<Long> refuse(String field, Phrase why) {
        formulas.add(at + field, Fault.Kind.NOT_ALLOWED, why);
        return null;
    }
}
