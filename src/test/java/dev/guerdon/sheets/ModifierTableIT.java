package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModifierTableIT {
    private final TestRealm realm = TestRealm.of(1, "{}");
    private final String route = "/v1/realms/" + realm.id() + "/modifier-table";

    private Answer upload(String query, byte[] file) {
        return Shared.admin().send("PUT", route + query, "application/octet-stream", file);
    }

    private Answer upload(String query, String csv) {
        return upload(query, csv.getBytes(UTF_8));
    }

    private List<String> ids() {
        return realm.get("/modifiers").each("/items", "/id");
    }

    @Test
    void anExportImportsWithNoChangeAndRestoresWhatWasDeleted() {
        realm.put("/modifiers/007", "{from: '2030-03-08T18:00:00.123456+02:00', xpPercent: 112.50}")
                .is(200);
        realm.put("/modifiers/total", "{until: '2030-01-01', goldPercent: 0, dropPercent: 100000}")
                .is(200);
        realm.put("/modifiers/potion", "{characters: ['a'], xpPercent: 300}").is(200);
        Answer before = realm.get("/modifiers");
        for (String query : List.of("", "?labels=true")) {
            byte[] file = Shared.admin()
                    .with("Accept-Language", "fr")
                    .get(route + query)
                    .is(200)
                    .response()
                    .asByteArray();
            upload("?replace=true", file).has("{added: [], changed: [], removed: []}");

            upload("?replace=true", "modifier,from\n").has("{removed: [{id: '007'}, {id: 'total'}]}");
            assertThat(ids()).containsExactly("potion");
            upload("", file).has("{added: [{id: '007'}, {id: 'total'}]}");
            assertThat(realm.get("/modifiers").body()).isEqualTo(before.body());
        }
    }

    @Test
    void aColumnLeftOutChangesNothingAndAnEmptyCellClears() {
        realm.put("/modifiers/fair", "{from: '2020-01-01', until: '2020-02-01', xpPercent: 200, goldPercent: 150}")
                .is(200);
        upload("", "modifier,until,goldPercent,notes\nfair,,,for good\n#later,,300,\n")
                .has("""
                        {changed: [{id: 'fair', from: '2020-01-01T00:00:00Z', until: null, xpPercent: 200, goldPercent: 100, active: true}],
                         ignoredColumns: ['notes'], skippedRows: 1}""");
        upload("?replace=true", "modifier\nfair\n").has("{added: [], changed: [], removed: []}");
    }

    @Test
    void anImportedBoostPaysAndAPreviewStoresNothing() {
        String file = "modifier,goldPercent\nfair,200\n";
        Answer preview = upload("?dryRun=true", file).is(200);
        assertThat(ids()).isEmpty();
        assertThat(upload("", file).body()).isEqualTo(preview.body());
        realm.post("/kills", "{monster: 'ettin', killer: 'a', gold: 7}").has("{gold: [{amount: 14}]}");
    }

    @Test
    void aFrenchFileGivesTheSameInEveryEncoding() {
        String file = "Nom;Début (UTC);Fin;XP (%)\r\nspring;2030-03-08 18:00;2030-03-11T02:00+02:00;112,5 %\r\n";
        for (Charset encoding : List.of(UTF_8, UTF_16, Charset.forName("windows-1252"))) {
            upload("?dryRun=true", file.getBytes(encoding))
                    .has("{added: [{from: '2030-03-08T18:00:00Z', until: '2030-03-11T00:00:00Z', xpPercent: 112.5}]}");
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 47550.763888888883", "false, 47550.7638888889", "1, 46088.763888888883", "true, 46088.7638888889"})
    void aWorkbooksDateIsReadInEitherCalendar(String from1904, String days) {
        Map<String, String> parts = Workbooks.parts(
                "Season",
                Workbooks.row("modifier", "from") + Workbooks.row("spring", "<c s='2'><v>" + days + "</v></c>"),
                "");
        parts.compute(
                "xl/workbook.xml",
                (name, xml) -> xml.replace("<sheets>", "<workbookPr date1904=\"" + from1904 + "\"/><sheets>"));
        upload("", Workbooks.zip(parts)).has("{added: [{from: '2030-03-08T18:20:00Z'}]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from       | 03/04/2030 18:00 | could be in March or in April
            from       | 47550            | must be a date with the year first
            from       | 2030-02-30       | is not a date and time that exists
            xpPercent  | 100.1255         | at most 2 decimals
            xpPercent  | 100001           | 100
            characters | a                | "characters"
            until      | 2029-12-31       | must end later than they start: late
            """)
    void aBadRowIsNamedAndNoRowIsStored(String column, String cell, String words) {
        realm.put("/modifiers/late", "{from: '2030-01-01'}").is(200);
        Answer refusal = upload("", "modifier,%s\ngood,\nlate,%s\n".formatted(column, cell));
        assertThat(refusal.refused(422, "invalidSpreadsheet").text("/detail")).contains(words);
        assertThat(ids()).containsExactly("late");
    }

    @Test
    void aFileNeverGivesAPersonalBoostToEveryone() {
        realm.put("/modifiers/potion", "{characters: ['a'], xpPercent: 300}").is(200);
        assertThat(upload("", "modifier,xpPercent\npotion,300\n")
                        .refused(422, "invalidSpreadsheet")
                        .text("/detail"))
                .contains("personal", "potion");
        upload("", "modifier,from,until,xpPercent,goldPercent,dropPercent,characters\nelixir,,,300,,,a\n")
                .refused(422, "invalidSpreadsheet");
        realm.get("/modifiers").has("{items: [{id: 'potion', characters: ['a']}]}");
    }

    @Test
    void theLimitsHoldInAPreviewToo() {
        upload("?dryRun=true", rows(51, "")).refused(409, "tooManyModifiers");
        upload("?dryRun=true", rows(50, "")).is(200);
        upload("?dryRun=true", rows(5001, "2001-01-01")).refused(422, "tooMuchWork");
        assertThat(upload("", rows(5000, "2001-01-01")).is(200).at("/added").size())
                .isEqualTo(5000);
        upload("", "modifier,until\noneMore,\n").refused(422, "tooMuchWork");
        Shared.admin().get(route).is(200);
    }

    private static String rows(int count, String until) {
        return IntStream.range(0, count)
                .mapToObj(row -> "m" + row + "," + until)
                .collect(joining("\n", "modifier,until\n", ""));
    }
}
