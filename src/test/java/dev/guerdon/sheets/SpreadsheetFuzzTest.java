package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.ruleset.UsableRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** An input is a table's name on a line of its own, and then a file. */
class SpreadsheetFuzzTest {
    private static final Path SAVED = Path.of("src/test/resources/cases/spreadsheets");

    static Stream<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (Table table : TableCatalogue.ALL) {
            String file = TableFiles.csv(table, UsableRules.DEFAULT.document())
                    .lines()
                    .limit(table.isSettings() ? 30 : 4)
                    .collect(Collectors.joining("\r\n"));
            seeds.add(input(table.name(), file.getBytes(UTF_8)));
        }
        seeds.add(input("bountyChoosing", "name\tvalue\nthreshold\t12,5 %\nrewardUnit\t1 500".getBytes(UTF_16)));
        for (String name : List.of("races-bad-cell.csv", "races-french-excel.csv", "races-unicode-text.txt")) {
            seeds.add(input("races", Files.readAllBytes(SAVED.resolve(name))));
        }
        return seeds.stream();
    }

    @MethodSource("seeds")
    @FuzzTest
    void aFileIsRefusedOrGivesUsableOverrides(byte[] input) {
        String[] nameAndFile = new String(input, ISO_8859_1).split("\n", 2);
        if (nameAndFile.length == 2) {
            TableCatalogue.ALL.stream()
                    .filter(table -> table.name().equals(nameAndFile[0]))
                    .forEach(table -> check(table, nameAndFile[1].getBytes(ISO_8859_1)));
        }
    }

    private static void check(Table table, byte[] file) {
        JsonNode overrides;
        try {
            overrides = TableFiles.overrides(table, file, MissingNode.getInstance());
        } catch (Refusal refusal) {
            UsableRules.assertExplained(refusal);
            return;
        }
        // The caller sends them back in a body, so they must be within a body's limits.
        UsableRules.checkOverrides(Format.JSON.read(Format.canonical(overrides).getBytes(UTF_8)));
    }

    private static byte[] input(String table, byte[] file) {
        return (table + "\n" + new String(file, ISO_8859_1)).getBytes(ISO_8859_1);
    }
}
