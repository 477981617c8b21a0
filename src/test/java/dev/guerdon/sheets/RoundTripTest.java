package dev.guerdon.sheets;

import static dev.guerdon.sheets.TableFiles.overrides;
import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.DefaultRuleset;
import dev.guerdon.ruleset.TestRules;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest {
    private static final JsonNode RULES = DefaultRuleset.rules().document();

    static Stream<String> tables() {
        return TableCatalogue.ALL.stream().map(Table::name);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void exportThenImportChangesNothing(String name) {
        Table table = TableCatalogue.named(name);
        JsonNode overrides = overrides(table, TableFiles.csv(table, RULES).getBytes(UTF_8), RULES);
        assertThat(Format.canonical(TestRules.with(overrides.toString()).document()))
                .isEqualTo(Format.canonical(RULES));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void theEditorsHeadingsAndEverySeparatorGiveTheSameOverrides(String name) {
        Table table = TableCatalogue.named(name);
        JsonNode expected = overrides(table, TableFiles.csv(table, RULES).getBytes(UTF_8), RULES);
        for (Language language : Language.values()) {
            for (char separator : List.of(',', ';', '\t')) {
                String file = CsvExport.write(new ExportedTable(table, language), RULES, separator);
                assertThat(overrides(table, file.getBytes(UTF_8), RULES))
                        .as(file)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void theFilesTogetherHoldTheWholeRuleset() {
        ObjectNode rebuilt = (ObjectNode) json("{}");
        for (Table table : TableCatalogue.ALL) {
            merge(rebuilt, overrides(table, TableFiles.csv(table, RULES).getBytes(UTF_8), json("{}")));
        }
        assertThat(Format.canonical(rebuilt)).isEqualTo(Format.canonical(RULES));
    }

    private static void merge(ObjectNode into, JsonNode patch) {
        patch.forEachEntry((name, value) -> {
            if (value.isObject()) {
                merge(into.withObjectProperty(name), value);
            } else if (!value.isNull()) {
                into.set(name, value);
            }
        });
    }

    @ParameterizedTest
    @MethodSource("tables")
    void otherWaysOfSavingGiveTheSameOverrides(String name) throws IOException {
        Table table = TableCatalogue.named(name);
        String clean = TableFiles.csv(table, RULES);
        List<List<String>> rows = CSVParser.parse(clean.substring(1), CSVFormat.RFC4180).stream()
                .map(CSVRecord::toList)
                .toList();
        UnaryOperator<String> french = cell -> cell.matches("[0-9]+\\.[0-9]+")
                ? cell.replace('.', ',')
                : cell.replaceAll("^true$", "VRAI").replaceAll("^false$", "FAUX");
        List<List<String>> rearranged = new ArrayList<>(List.of(List.of("Barème, été"), List.of("", "")));
        for (List<String> row : rows) {
            List<String> reversed = new ArrayList<>(row);
            Collections.reverse(reversed);
            reversed.replaceAll(cell -> rearranged.size() == 2 ? cell.toUpperCase(Locale.ROOT) : cell);
            rearranged.addAll(List.of(reversed, List.of("")));
        }

        JsonNode expected = overrides(table, clean.getBytes(UTF_8), RULES);
        assertThat(List.of(
                        saved(rows, ';', french, Charset.forName("windows-1252")),
                        saved(rows, ',', french, UTF_8),
                        saved(rows, '\t', french, UTF_16),
                        saved(rows, '\t', cell -> cell.matches("[0-9]+") ? cell + ".00" : cell, UTF_16LE),
                        saved(rows, ',', cell -> " " + cell + "\u00A0", UTF_8),
                        saved(rearranged, ';', cell -> cell, UTF_8)))
                .allSatisfy(file -> assertThat(overrides(table, file, RULES)).hasToString(expected.toString()));
    }

    private static byte[] saved(List<List<String>> rows, char separator, UnaryOperator<String> cell, Charset charset) {
        CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
        return rows.stream()
                .map(row -> format.format(row.stream().map(cell).toArray()))
                .collect(Collectors.joining("\n"))
                .getBytes(charset);
    }

    @Test
    void anyTextComesBackAndNoneRunsAsAFormula() throws IOException {
        List<String> pieces = List.of(
                "=", "+", "-", "@", "'", "\"", " ", ",", ";", "|", "[", "#", "0", "7", ".", "a", "é", "e\u0301",
                "\u00A0", "\t", "\n", "\r", "quality", "Total");
        Random random = new Random(1);
        Table table = TableCatalogue.named("qualities");
        for (int run = 0; run < 3000; run++) {
            String text = random.ints(1 + random.nextInt(5), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            String key = text.replaceAll("[\t\r\n]", "x");
            ObjectNode rules = (ObjectNode) json("{}");
            ObjectNode row = rules.withObject("/loot/qualities").putObject(key).put("rank", 0);
            row.putObject("name").put("en", text).put("fr", "x");
            row.putArray("aliases").add(key).add(key);

            String file = TableFiles.csv(table, rules);
            ObjectNode back = (ObjectNode) json("{}");
            merge(back, overrides(table, file.getBytes(UTF_8), rules));
            assertThat(Format.canonical(back)).as(file).isEqualTo(Format.canonical(rules));
            for (char separator : List.of(',', ';', '\t')) {
                CSVFormat asExcel =
                        CSVFormat.EXCEL.builder().setDelimiter(separator).get();
                assertThat(CSVParser.parse(file, asExcel).stream().flatMap(CSVRecord::stream))
                        .as(file)
                        .noneMatch(cell -> cell.matches("(?s)\\s*[-=+@].*"));
            }
        }
    }
}
