package dev.guerdon.limits;

import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guerdon.testing.Answer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RulesLimitsIT {
    private static final String HEADER = "race,xpValuePercent\n";

    @Test
    void piecesInOneDraw() {
        Limit.holds(
                1000,
                drops -> draw(
                        "t0: {pick: 'each', entries: {a: {item: 'longSword', chancePercent: 100, min: 999}, b: {item: 'dagger', chancePercent: 100, min: %d}}}"
                                .formatted(drops - 999)),
                422,
                "invalidRuleset");
    }

    @Test
    void entriesTriedInOneDraw() {
        // One entry asks for 900 draws of eleven tables, and the rest count one each.
        Limit.holds(
                10_000,
                tried -> draw("t0: {pick: 'each', entries: {a: {table: 't1', chancePercent: 1, min: 900}, %s}}, %s"
                        .formatted(
                                Limit.numbered(tried - 1 - 900 * 11, "e#: {item: 'tusk', chancePercent: 1}"),
                                chain(1, 11))),
                422,
                "invalidRuleset");
    }

    @Test
    void tablesInOneDraw() {
        Limit.holds(16, depth -> draw(chain(0, depth)), 422, "invalidRuleset");
    }

    /** Each table has one entry, which names the next. */
    private static String chain(int first, int length) {
        return IntStream.range(first, first + length)
                .mapToObj(i -> "t%d: {pick: 'one', entries: {a: {weight: 1, %s}}}"
                        .formatted(i, i == first + length - 1 ? "item: 'tusk'" : "table: 't" + (i + 1) + "'"))
                .collect(Collectors.joining(", "));
    }

    private static Answer draw(String tables) {
        return anyone().post(
                        "/v1/simulate/kill",
                        "{monster: 'slime', seed: '1', overrides: {loot: {monsters: {slime: {table: 't0'}}, tables: {%s}}}}",
                        tables);
    }

    @Test
    void cellsInASpreadsheet() {
        Limit.holds(
                200_000 / 3,
                rows -> upload(
                        "salvage",
                        "item,material,quantity\n"
                                + Limit.numbered(rows - 1, "i#,iron,1").replace(", ", "\n")),
                413,
                "bodyTooLarge");
    }

    @Test
    void rowsInASpreadsheet() {
        Limit.holds(1_048_576, rows -> upload("races", HEADER + "\n".repeat(rows - 2) + "imp,5"), 413, "bodyTooLarge");
    }

    @Test
    void charactersInARow() {
        upload("races", HEADER + "imp,5" + ",".repeat(100_000 - 5)).is(200);
        upload("races", HEADER + "imp,5" + ",".repeat(104_000)).refused(422, "invalidSpreadsheet");
    }

    @Test
    void rowsUpToTheHeader() {
        Limit.holds(
                100, row -> upload("races", "A title\n".repeat(row - 1) + HEADER + "imp,5"), 422, "invalidSpreadsheet");
    }

    private static Answer upload(String table, String file) {
        return anyone().send("POST", "/v1/imports/" + table, "text/csv", file.getBytes(UTF_8));
    }
}
