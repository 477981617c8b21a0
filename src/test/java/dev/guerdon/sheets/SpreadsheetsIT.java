package dev.guerdon.sheets;

import static dev.guerdon.testing.Json.json;
import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.Together;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpreadsheetsIT {
    private static final Path CASES = Path.of("src/test/resources/cases/spreadsheets");

    private static Answer upload(Client client, String target, String file) {
        return client.send("POST", "/v1/imports/" + target, "text/csv", file.getBytes(UTF_8));
    }

    private static Answer uploadCase(String name, String type) throws IOException {
        return anyone().send("POST", "/v1/imports/races", type, Files.readAllBytes(CASES.resolve(name)));
    }

    @ParameterizedTest
    @CsvSource({
        "races-clean.csv, text/csv",
        "races-french-excel.csv, application/vnd.ms-excel",
        "races-french-excel.csv, text/csv; charset=utf-8",
        "races-unicode-text.txt, text/plain",
        "races-unicode-text.txt, text/tab-separated-values",
        "races-unicode-text.txt, application/octet-stream"
    })
    void filesAsPeopleSaveThemGiveTheSameOverrides(String name, String type) throws IOException {
        assertThat(uploadCase(name, type).is(200).at("/overrides")).isEqualTo(json("""
                {xp: {races: {human: {birthActionPoints: 1, xpValuePercent: 100},
                              'séraphin': {birthActionPoints: 4, xpValuePercent: 200},
                              imp: {birthActionPoints: 2, xpValuePercent: 50}}}}"""));
    }

    @Test
    void aBadCellIsNamedByRowAndColumn() throws IOException {
        Answer answer =
                uploadCase("races-bad-cell.csv", "text/csv").refused(422, "invalidSpreadsheet", "/3/birthActionPoints");
        assertThat(answer.text("/detail")).contains("row 3, column birthActionPoints");
        assertThat(answer.number("/errors/0/row")).isEqualTo(3);
        assertThat(answer.text("/errors/0/column")).isEqualTo("birthActionPoints");
    }

    @Test
    void aTableSaysWhereItsRowsAndCellsAre() {
        Map<String, JsonNode> tables = anyone().get("/v1/tables")
                .at("/items")
                .valueStream()
                .collect(Collectors.toMap(table -> table.get("name").asText(), table -> table));
        assertThat(tables.get("salvage")).isEqualTo(json("""
                {name: 'salvage', path: ['loot', 'items', '*', 'salvage', '*'], keys: ['item', 'material'],
                 fixedRows: false, columns: [{name: 'quantity', path: [], type: 'integer', required: true}]}"""));
        assertThat(tables.get("items").get("columns"))
                .contains(
                        json("{name: 'name.en', path: ['name', 'en'], type: 'text', required: false}"),
                        json("{name: 'feminine', path: ['feminine'], type: 'boolean', required: false}"));
        assertThat(tables.get("dropTables").at("/columns/0/choices")).isEqualTo(json("['each', 'one']"));
        assertThat(tables.get("bountyTypes").get("fixedRows").asBoolean()).isTrue();
    }

    @Test
    void everyListedTableGoesOutAndComesBackUnchanged() {
        Answer tables = anyone().get("/v1/tables").is(200);
        assertThat(tables.each("/items", "/path/0").stream().distinct())
                .containsExactly("xp", "progression", "loot", "bounties");
        // The default ruleset has no progression section. The starters' test covers its tables.
        for (JsonNode listed : tables.at("/items")) {
            if (listed.at("/path/0").asText().equals("progression")) {
                continue;
            }
            String table = listed.get("name").asText();
            String file = anyone().post("/v1/exports/" + table, "{}").is(200).text();
            Answer imported = upload(anyone(), table + "?replace=default", file).is(200);
            anyone().post("/v1/rulesets/default/validation", "{overrides: %s}", imported.at("/overrides"))
                    .has("{changes: []}");
        }
    }

    @Test
    void aDraftExportsAsAFileThatExcelOpens() {
        Answer file = anyone().post(
                        "/v1/exports/camps",
                        "{overrides: {xp: {camps: {angels: null, demons: null, humans: {homePlane: '=été()'}}}}}")
                .is(200);
        assertThat(file.text()).isEqualTo("\uFEFFcamp,homePlane\r\nhumans,'=été()\r\n");
        assertThat(file.header("Content-Type")).startsWith("text/csv");
        assertThat(file.header("Content-Disposition")).isEqualTo("attachment; filename=\"camps.csv\"");
    }

    @Test
    void anExportForFrenchExcelHasItsHeadingsAndMarksAndGuardsWhatItWouldMangle() {
        Client french = anyone().with("Accept-Language", "fr");
        String request = """
                {separator: 'semicolon', labels: true, overrides: {loot: {pools: {'Mar-1': {stats: {TRUE: 1.5}}}}}}""";
        String file = french.post("/v1/exports/poolStats", request).is(200).text();
        assertThat(file.lines().findFirst().orElseThrow()).endsWith(";Poids");
        assertThat(file.lines()).contains("\"\"\"Mar-1\"\"\";\"\"\"TRUE\"\"\";1,5");
        upload(french, "poolStats", file).has("{overrides: {loot: {pools: {'Mar-1': {stats: {TRUE: 1.5}}}}}}");
    }

    @Test
    void aDraftWithFaultsIsExportedUnlessNoCellCouldShowIt() {
        String draft = "{overrides: {xp: {races: {imp: {xpValuePercent: 'much'}, elf: {birthActionPoints: -1}}}}}";
        assertThat(anyone().post("/v1/exports/races", draft).is(200).text().lines())
                .contains("elf,-1,", "imp,2,much");
        anyone().post("/v1/exports/races", "{overrides: {xp: {races: {imp: {speed: 1}}}}}")
                .refused(422, "invalidRuleset", "/overrides/xp/races/imp/speed");
    }

    @ParameterizedTest
    @CsvSource({"Меч, windows-1251, windows-1251", "Rat Géant, MacRoman, macintosh"})
    void theEncodingCanBeNamed(String race, String savedIn, String named) {
        byte[] file = ("race,xpValuePercent\n#elf,1\n" + race + ",5").getBytes(Charset.forName(savedIn));
        anyone().send("POST", "/v1/imports/races?encoding=" + named, "text/csv", file)
                .has("{overrides: {xp: {races: {'%s': {xpValuePercent: 5}}}}, skippedRows: 1, warnings: null}", race);
        Answer guessed = anyone().with("Accept-Language", "fr")
                .send("POST", "/v1/imports/races", "text/csv", file)
                .has("{encoding: 'windows-1252', warnings: [{code: 'encodingGuessed'}]}");
        assertThat(guessed.text("/warnings/0/text")).startsWith("Le texte accentué");
        anyone().send("POST", "/v1/imports/races?encoding=runes", "text/csv", file)
                .refused(400, "invalidRequest", "/encoding");
    }

    @Test
    void aFaultIsWordedInFrenchWithTheEditorsHeading() {
        Answer refused = upload(anyone().with("Accept-Language", "fr"), "poolStats", "pool;stat;Poids\na;b;0,1953125")
                .refused(422, "invalidSpreadsheet", "/2/weight");
        assertThat(refused.text("/errors/0/detail").replaceAll("\\h", " "))
                .isEqualTo("ligne 2, colonne Poids : « 0,1953125 » doit avoir au plus 6 décimales");
    }

    @Test
    void aColumnOfTheDesignersOwnIsLeftOutAndNamed() {
        upload(anyone(), "camps", "camp,owner,homePlane\nelves,Ana,forest")
                .has(
                        "{overrides: {xp: {camps: {elves: {homePlane: 'forest', owner: null}}}}, ignoredColumns: ['owner']}");
        upload(anyone(), "camps", "camp,homePlain\nelves,forest").refused(422, "invalidSpreadsheet", "/1/B");
    }

    @Test
    void aPrivateRulesetNeedsAKeyToExportOrReplace() {
        String name = Shared.newName();
        admin().post("/v1/rulesets", "{name: '%s'}", name).is(201);
        anyone().post("/v1/exports/races", "{ruleset: '%s'}", name).refused(401, "keyRequired");
        admin().post("/v1/exports/races", "{ruleset: '%s'}", name).is(200);
        upload(anyone(), "camps?replace=" + name, "camp,homePlane").refused(401, "keyRequired");
        assertThat(upload(admin(), "camps?replace=" + name, "camp,homePlane")
                        .is(200)
                        .at("/overrides/xp/camps"))
                .isEqualTo(json("{angels: null, demons: null, humans: null}"));
    }

    @Test
    void whatIsNotThereOrNotCsvIsSaidPlainly() {
        anyone().post("/v1/exports/dragons", "{}").refused(404, "tableNotFound");
        assertThat(anyone().send("POST", "/v1/imports/races", "application/zip", new byte[] {'P', 'K'})
                        .refused(415, "unsupportedMediaType")
                        .text("/detail"))
                .contains(".xlsx", "text/csv");
        upload(anyone(), "dragons", "a,b").refused(404, "tableNotFound");
        upload(anyone(), "races?replace=nothing", "race").refused(404, "rulesetNotFound");
        anyone().post("/v1/exports/items", "{overrides: {loot: null}}").refused(422, "sectionMissing");
        assertThat(upload(anyone(), "races", "PK\3\4\24\0")
                        .refused(422, "invalidSpreadsheet")
                        .text("/detail"))
                .contains(".xlsx", "CSV");
        assertThat(upload(anyone(), "races", "race,xpValuePercent\n" + "a,b\n".repeat(5000))
                        .is(422)
                        .at("/errors"))
                .hasSize(Fault.MAX_LISTED);
    }

    @Test
    void theLargestFilesFitInTheHeap() {
        int bytes = 8_000_000;
        String header = "item,material,quantity\n";
        String mostRows = IntStream.range(1, 200_000 / 3)
                .mapToObj(row -> "é%019d,m%019d,1\n".formatted(row, row))
                .collect(Collectors.joining("", header, ""));
        Map.of(
                        mostRows,
                        200,
                        header + "\n".repeat(bytes),
                        413,
                        header + ",".repeat(bytes),
                        422,
                        header + "\"" + "x".repeat(bytes),
                        422,
                        header + "a,b,1\n".repeat(bytes / 6),
                        413)
                .forEach((file, status) -> {
                    assertThat(Together.run(3, caller -> statusOf(file))).isSubsetOf(status, 503);
                    await().atMost(Duration.ofMinutes(1)).pollInSameThread().until(() -> statusOf(file) == status);
                });
        assertThat(Shared.FIRST.log()).doesNotContain("OutOfMemoryError");
    }

    private static int statusOf(String file) {
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + Shared.FIRST.port() + "/v1/imports/salvage"))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Content-Type", "text/csv")
                .POST(HttpRequest.BodyPublishers.ofString(file))
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(request, HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
    }
}
