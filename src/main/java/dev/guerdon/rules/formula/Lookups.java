package dev.guerdon.rules.formula;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Fraction;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;

/** A ruleset's named tables of numbers. None is empty. */
public record Lookups(SortedMap<String, NavigableMap<Fraction, Fraction>> byName) {
    public static final Lookups NONE = new Lookups(Collections.emptySortedMap());

    /** The value of the greatest key that is not above the number, or else of the lowest key. */
    Fraction find(String name, Fraction number) {
        NavigableMap<Fraction, Fraction> rows = requireNonNull(byName.get(name), name);
        Map.Entry<Fraction, Fraction> row = rows.floorEntry(number);
        return (row != null ? row : rows.firstEntry()).getValue();
    }
}
