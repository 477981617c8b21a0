package dev.guerdon.sheets;

import static dev.guerdon.sheets.Workbooks.row;
import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.contract.model.WorkbookImport;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.MergePatch;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.sheets.files.FileLimits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {

    private static final JsonNode NONE = MissingNode.getInstance();
    private static final String RACES = row("race", "xpValuePercent");

    private static JsonNode read(String table, byte[] file) {
        return new TableFileImport(TableCatalogue.named(table), NONE, FileLimits.KEYLESS)
                .ofWorkbook(file, null)
                .getOverrides();
    }

    private static String rebuilt(JsonNode overrides) {
        return Format.canonical(MergePatch.apply(json("{}"), overrides));
    }

    @ParameterizedTest
    @NullSource
    @EnumSource
    void theWorkbookHoldsTheWholeRulesetAndImportingItChangesNothing(Language labels) {
        JsonNode rules = TestRules.with("""
{progression: {lookups: {gap: {'-5': 0.5, '1.5': 2}},
  tracks: {a: {totals: [0, 1000], rewards: {'2': {items: {tusk: 1}}}}, b: {maxLevel: 3, step: '-level + 10'}},
  awards: {plain: {track: 'a', inputs: {n: 1}, steps: [{name: 'x', formula: 'max(n, -1)'}, {name: 'y', formula: 'x == 1'}]},
           spaced: {track: 'b', steps: [{name: 'x', formula: ' 1 '}]}}},
 loot: {tables: {wolf: {entries: {part: {scale: '0.5', pity: {add: '1/2'}, otherwise: 'ores'}}}}}}""").document();
        byte[] file = WorkbookExport.write(TableCatalogue.ALL, rules, rules, labels);
        WorkbookImport read = WholeWorkbookImport.read(file, rules, FileLimits.KEYLESS);
        assertThat(read.getSheets()).hasSameSizeAs(TableCatalogue.ALL);
        assertThat(Format.canonical(MergePatch.apply(rules, read.getOverrides())))
                .isEqualTo(Format.canonical(rules));
        assertThat(rebuilt(read.getOverrides())).isEqualTo(Format.canonical(rules));
    }

    @Test
    void anyTextComesBack() {
        List<String> pieces = List.of(
                "=", "+", "-", "'", "\"", " ", ",", "|", "#", "0", "7", ".", "é", "e\u0301", "\t", "\n", "\r", "<", "&",
                "\u0007", "_x0041_", "😀", "Mar-1", "TRUE", "#REF!", "quality", "Total");
        Random random = new Random(1);
        ObjectNode rules = (ObjectNode) json("{}");
        for (int run = 0; run < 2000; run++) {
            String text = random.ints(1 + random.nextInt(4), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            String key = text.replaceAll("\\p{Cntrl}", "x");
            ObjectNode row = rules.withObject("/loot/qualities").putObject(key).put("rank", 0);
            row.putObject("name").put("en", text).put("fr", "x");
            row.putArray("aliases").add(key).add(key);
        }
        byte[] file = WorkbookExport.write(List.of(TableCatalogue.named("qualities")), rules, rules, null);
        JsonNode back = MergePatch.apply(json("{}"), read("qualities", file)).at("/loot/qualities");
        assertThat(back).hasSameSizeAs(rules.at("/loot/qualities"));
        rules.at("/loot/qualities")
                .forEachEntry((key, row) ->
                        assertThat(Format.canonical(back.path(key))).as(key).isEqualTo(Format.canonical(row)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            <c><f>25*3</f><v>75</v></c> => 75
            <c t='str'><f>"7"&amp;"5"</f><v>75</v></c> => 75
            <c s='1'><v>0.75</v></c> => 75
            <c s='1'><f>3/4</f><v>0.75</v></c> => 75
            <c s='3'><v>7.0000000000000007E-2</v></c> => 7
            <c s='4'><v>75</v></c> => 75
            <c><v>1.125</v></c> => 1.125
            12,5 % => 12.5
            """)
    void aNumberIsReadAsItShows(String cell, String expected) {
        byte[] file = Workbooks.of("Sheet1", row("dropTable", "entry", "chancePercent"), row("a", "b", cell));
        assertThat(read("dropEntries", file).at("/loot/tables/a/entries/b/chancePercent"))
                .hasToString(expected);
    }

    @Test
    void aPercentageIsAShareWhereTheColumnHoldsOne() {
        byte[] file = Workbooks.of("Sheet1", row("name", "value"), row("braveOdds", "<c s='1'><v>0.3</v></c>"));
        assertThat(read("bountyReadiness", file).at("/bounties/readiness/braveOdds"))
                .hasToString("0.3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"007", "1-Mar", "TRUE", "1E+05", "=1+1"})
    void textStaysText(String text) {
        assertThat(read("camps", Workbooks.of("camps", row("camp", "homePlane"), row(text, text))))
                .isEqualTo(json("{xp: {camps: {'%1$s': {homePlane: '%1$s'}}}}", text));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            <c s='2'><v>46082</v></c> => <c><v>1</v></c> => race => formatted as a date
            <c t='d'><v>2026-03-01</v></c> => <c><v>1</v></c> => race => formatted as a date
            <c t='b'><v>1</v></c> => <c><v>1</v></c> => race => turned into true or false
            <c><v>1.1</v></c> => <c><v>1</v></c> => race => turned into a number
            imp => <c s='2'><v>46082</v></c> => xpValuePercent => formatted as a date
            imp => <c><f>1+1</f></c> => xpValuePercent => no saved result
            imp => <c t='e'><f>1/0</f><v>#DIV/0!</v></c> => xpValuePercent => error of a formula
            """)
    void whatASpreadsheetMangledIsRefusedWithItsPlace(String key, String value, String column, String cause) {
        byte[] file = Workbooks.of("Races", RACES, row(key, value));
        assertThat(catchThrowableOfType(Refusal.class, () -> WholeWorkbookImport.read(file, NONE, FileLimits.KEYLESS))
                        .problem(Language.ENGLISH)
                        .getErrors())
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.getPointer()).isEqualTo("/races/2/" + column);
                    assertThat(fault.getSheet()).isEqualTo("Races");
                    assertThat(fault.getDetail()).contains(cause);
                });
    }

    @Test
    void aCellMergedDownStandsForEachOfItsRows() {
        String rows = row("pool", "stat", "weight") + row("<c t='s'><v>0</v></c>", "a", "1") + row("<c/>", "b", "2");
        byte[] file = Workbooks.zip(Workbooks.parts("x", rows, "<mergeCells><mergeCell ref='A2:A3'/></mergeCells>"));
        assertThat(read("poolStats", file).at("/loot/pools")).hasToString("{\"imp\":{\"stats\":{\"a\":1,\"b\":2}}}");
    }

    @Test
    void aWorkbookWithNoStylesOrSharedTextsIsRead() {
        Map<String, String> parts = Workbooks.parts("races", RACES + row("elf", "<c><v>5</v></c>"), "");
        parts.keySet().removeAll(List.of("xl/styles.xml", "xl/sharedStrings.xml"));
        parts.compute("[Content_Types].xml", (name, xml) -> xml.replaceAll("<Override PartName=\"/xl/s[^>]*>", ""));
        assertThat(read("races", Workbooks.zip(parts)).at("/xp/races/elf/xpValuePercent"))
                .hasToString("5");
    }

    @Test
    void aSheetOfAnotherTableIsNeverTakenForThisOne() {
        assertThatThrownBy(() -> read("races", Workbooks.of("camps", RACES, row("imp", "1"))))
                .hasMessageContaining("does not show which sheet");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<row><c t='s'><v>2000000000</v></c></row>",
                "<row r='2000000000'/>",
                "<row><c><v>1E999999999</v></c></row>",
                "<row><c>"
            })
    void aFewBytesThatWouldFillTheHeapAreRefused(String row) {
        assertThatThrownBy(() -> read("races", Workbooks.of("races", RACES, row)))
                .hasMessageContaining("damaged");
    }

    @Test
    void aPartThatUnderstatesItsSizeIsNotInflatedPastIt() {
        byte[] file = Workbooks.of("races", RACES, " ".repeat(100_000), row("imp", "1"));
        int sizeInDirectory = new String(file, ISO_8859_1).lastIndexOf("PK\1\2") + 24;
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(sizeInDirectory, 1000);
        assertThatThrownBy(() -> read("races", file)).hasMessageContaining("damaged");
    }
}
