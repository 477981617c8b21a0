package dev.guerdon.sheets;

import static dev.guerdon.sheets.Workbooks.row;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.sheets.files.WorkbookArchive;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.LargeRuleset;
import dev.guerdon.testing.Shared;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkbooksIT {
    private static final Client FRENCH = anyone().with("Accept-Language", "fr");

    private static Answer upload(Client client, String target, byte[] file) {
        return client.send("POST", "/v1/imports" + target, Workbooks.TYPE, file);
    }

    private static byte[] export(Client client, String request, Object... holes) {
        return client.post("/v1/exports", request, holes).is(200).response().asByteArray();
    }

    @Test
    void theWholeRulesetGoesOutAndComesBackUnchanged() {
        Answer file = FRENCH.post("/v1/exports", "{labels: true}").is(200);
        assertThat(file.header("Content-Type")).startsWith(Workbooks.TYPE);
        assertThat(file.header("Content-Disposition")).isEqualTo("attachment; filename=\"default.xlsx\"");

        Answer read = upload(anyone(), "?replace=default", file.response().asByteArray())
                .has("{ignoredSheets: null}");
        assertThat(read.each("/sheets", "/table"))
                .isEqualTo(anyone().get("/v1/tables")
                        .at("/items")
                        .valueStream()
                        .filter(table -> !table.at("/path/0").asText().equals("progression"))
                        .map(table -> table.get("name").asText())
                        .toList());
        assertThat(read.each("/sheets", "/sheet")).contains("Monstres");
        anyone().post("/v1/rulesets/default/validation", "{overrides: %s}", read.at("/overrides"))
                .has("{changes: []}");
    }

    @Test
    void oneTableIsReadFromItsSheetAndExportsAlone() {
        byte[] whole = export(anyone(), "{overrides: {xp: {races: {imp: {xpValuePercent: 61}}}}}");
        upload(anyone(), "/races", whole)
                .has(
                        "{sheet: 'races', encoding: null, overrides: {xp: {races: {imp: {xpValuePercent: 61}}, camps: null}}}");
        upload(anyone(), "/races?sheet=dragons", whole).refused(422, "invalidSpreadsheet");

        upload(anyone(), "", export(anyone(), "{table: 'camps'}")).has("{sheets: [{table: 'camps'}]}");
        anyone().post("/v1/exports", "{table: 'dragons'}").refused(404, "tableNotFound");
    }

    @Test
    void aFormulasResultAndAPercentageAreRead() {
        byte[] file = Workbooks.of(
                "Feuil1",
                row("race", "birthActionPoints", "xpValuePercent"),
                row("séraphin", "<c><f>2*2</f><v>4</v></c>", "<c s='1'><v>1.5</v></c>"),
                row("# elf", "1", "1"));
        upload(anyone(), "/races", file)
                .has(
                        "{overrides: {xp: {races: {'séraphin': {birthActionPoints: 4, xpValuePercent: 150}}}}, skippedRows: 1}");
    }

    @Test
    void aDraftsFaultIsExportedAndNamedBySheetRowAndColumnOnItsWayBack() {
        byte[] file = export(
                FRENCH,
                "{labels: true, overrides: {xp: {races: {aelf: {birthActionPoints: 'two', xpValuePercent: 1}}}}}");
        Answer refused = upload(FRENCH, "", file).refused(422, "invalidSpreadsheet", "/races/2/birthActionPoints");
        assertThat(refused.text("/errors/0/sheet")).isEqualTo("Races");
        assertThat(refused.text("/errors/0/detail")).contains("feuille", "ligne 2", "doit être un nombre entier");
    }

    @Test
    void anotherKindOfFileIsRefusedForWhatItIs() {
        assertThat(upload(anyone(), "", "race\nimp".getBytes(UTF_8))
                        .refused(422, "invalidSpreadsheet")
                        .text("/detail"))
                .contains("is not an .xlsx workbook");
    }

    /** The sheet is no XML, so reading any of it would give another refusal. */
    @Test
    void aFileThatInflatesPastTheLimitIsRefusedBeforeItIsRead() {
        Map<String, String> parts = Workbooks.parts("races", "", "");
        parts.put(Workbooks.SHEET, "x".repeat(WorkbookArchive.MAX_INFLATED_BYTES));
        byte[] bomb = Workbooks.zip(parts);
        assertThat(upload(anyone(), "", bomb).refused(413, "bodyTooLarge").text("/detail"))
                .contains("inflated");
        upload(anyone(), "/races", bomb).refused(413, "bodyTooLarge");
    }

    @Test
    void aLargeRulesetFitsInTheHeap() {
        byte[] file = export(anyone(), "{overrides: %s}", LargeRuleset.overrides(5000));
        assertThat(upload(anyone(), "", file).is(200).at("/overrides/loot/tables/table4999/entries"))
                .hasSize(2);
        assertThat(Shared.FIRST.log()).doesNotContain("OutOfMemoryError");
    }
}
