package dev.guerdon.sheets;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports are opened and saved again by the real program. Skipped where it is not installed, unless -Dtest.strict=true. */
class LibreOfficeIT {
    private static final Client FRENCH = anyone().with("Accept-Language", "fr");

    /** Text that a spreadsheet takes for a date, a truth value, a number or a formula, and a decimal. */
    private static final String DRAFT = """
            {xp: {camps: {'Mar-1': {homePlane: 'TRUE'}, '007': {homePlane: '1E5'}, '=1+1': {homePlane: '1/2'},
                          'cœur d’été': {homePlane: 'VRAI'}, '#1': {homePlane: '12 %'}}},
             loot: {pools: {ring: {stats: {hit: 1.125}}}}}""";

    private static final List<String> TABLES = List.of("camps", "poolStats", "naming", "bountyChoosing", "monsters");

    @TempDir
    static Path folder;

    private static Shell shell;

    @BeforeAll
    static void requireLibreOffice() throws IOException {
        shell = new Shell(folder, Map.of());
        assumeTrue(
                Boolean.getBoolean("test.strict")
                        || shell.attempt("command -v soffice").status() == 0,
                "LibreOffice is not installed");
    }

    /** With a profile of its own, which follows the locale that it is first run in. */
    private static void convert(String options, String files) throws IOException {
        shell.run("LC_ALL=fr_FR.UTF-8 soffice -env:UserInstallation=file://$PWD/profile --headless " + options
                + " --outdir saved " + files);
    }

    private static byte[] export(String path, String options) {
        return FRENCH.post(path, "{labels: true, %s overrides: %s}", options, DRAFT)
                .is(200)
                .response()
                .asByteArray();
    }

    private static Answer upload(String target, byte[] file) {
        return anyone().send("POST", "/v1/imports" + target, "application/octet-stream", file);
    }

    private static byte[] saved(String name) throws IOException {
        return Files.readAllBytes(folder.resolve("saved").resolve(name));
    }

    @Test
    void aWorkbookComesBackUnchanged() throws IOException {
        byte[] exported = export("/v1/exports", "");
        Files.write(folder.resolve("rules.xlsx"), exported);
        convert("--convert-to xlsx", "rules.xlsx");

        assertThat(saved("rules.xlsx")).isNotEqualTo(exported);
        Answer back = upload("?replace=default", saved("rules.xlsx")).has("{overrides: %s}", DRAFT);
        assertThat(back.body()).isEqualTo(upload("?replace=default", exported).body());
    }

    @Test
    void aFrenchCsvFileComesBackUnchanged() throws IOException {
        for (String table : TABLES) {
            Files.write(folder.resolve(table + ".csv"), export("/v1/exports/" + table, "separator: 'semicolon',"));
        }
        // Opened as French with dates and truth values detected, and saved with semicolons in Windows-1252, as Excel
        // does.
        convert(
                "--infilter='CSV:59,34,76,1,,1036,false,true' --convert-to 'csv:Text - txt - csv (StarCalc):59,34,1'",
                "*.csv");

        for (String table : TABLES) {
            byte[] exported = Files.readAllBytes(folder.resolve(table + ".csv"));
            assertThat(saved(table + ".csv")).isNotEqualTo(exported);
            assertThat(upload("/" + table, saved(table + ".csv")).is(200).at("/overrides"))
                    .isEqualTo(upload("/" + table, exported).is(200).at("/overrides"));
        }
    }

    @Test
    void itsOtherFormatsAreRefusedByName() throws IOException {
        Files.write(folder.resolve("camps.xlsx"), export("/v1/exports", "table: 'camps',"));
        for (String format : List.of("ods", "xls")) {
            convert("--convert-to " + format, "camps.xlsx");
            assertThat(upload("/camps", saved("camps." + format))
                            .refused(422, "invalidSpreadsheet")
                            .text("/detail"))
                    .containsPattern("\\." + format + "\\b.*save it as \\.xlsx");
        }
    }
}
