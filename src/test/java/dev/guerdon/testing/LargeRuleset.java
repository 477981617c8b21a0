package dev.guerdon.testing;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Overrides that give the default ruleset a game's worth of items, tables and monsters. */
public final class LargeRuleset {
    private LargeRuleset() {}

    public static String overrides(int rows) {
        return "{loot: {items: {%s}, tables: {%s}, monsters: {%s}}}"
                .formatted(
                        each(rows, "item#: {name: {en: 'Item #', fr: 'Objet #'}, type: 'ore'}"),
                        each(
                                rows,
                                "table#: {pick: 'each', entries: {a: {item: 'item#', chancePercent: 50}, b: {item: 'tusk', chancePercent: 5}}}"),
                        each(
                                rows,
                                "monster#: {name: {en: 'Monster #', fr: 'Monstre #'}, tier: 1, minGold: 1, maxGold: 9, table: 'table#'}"));
    }

    private static String each(int rows, String row) {
        return IntStream.range(0, rows)
                .mapToObj(number -> row.replace("#", Integer.toString(number)))
                .collect(Collectors.joining(", "));
    }
}
