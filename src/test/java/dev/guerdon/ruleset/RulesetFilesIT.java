package dev.guerdon.ruleset;

import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesetFilesIT {
    private final String name = Shared.newName();
    private final String path = "/v1/rulesets/" + name;
    private final String defaultYaml =
            anyone().get("/v1/rulesets/default/export").is(200).text();

    private Answer importYaml(Client client, String query, String file) {
        return client.send("POST", path + "/import" + query, "application/yaml", file.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaml", "json"})
    void exportThenImportChangesNothing(String format) {
        String source =
                Shared.newRuleset("{xp: {camps: {'007': {homePlane: 'no'}, 'séraphins: #1': {homePlane: '1e3'}}}}");
        Answer file = Shared.SECOND
                .anyone()
                .get("/v1/rulesets/" + source + "/export?format=" + format)
                .is(200);
        Client importer = admin().with("If-Match", "*");

        importer.send(
                        "POST",
                        path + "/import",
                        file.header("Content-Type"),
                        file.text().getBytes(UTF_8))
                .has("{ruleset: '%s@1', published: true}", name);
        importer.send(
                        "POST",
                        path + "/import",
                        file.header("Content-Type"),
                        file.text().getBytes(UTF_8))
                .has("{ruleset: '%s@1', published: false, changes: []}", name);
        assertThat(admin().get(path + "/export?format=" + format).text()).isEqualTo(file.text());
        anyone().get(path).refused(401, "keyRequired");
    }

    @Test
    void anEditedFileIsTriedAndThenPublished() {
        importYaml(admin(), "", defaultYaml).is(200);
        String edited = "\ufeff# Saved on Windows\r\n"
                + defaultYaml.replace("deathLoss: 25", "deathLoss: 20").replace("\n", "\r\n");

        importYaml(admin(), "?dryRun=true", edited)
                .has("{ruleset: '%s@1', published: false, changes: [{pointer: '/xp/deathLoss'}]}", name);
        importYaml(admin(), "?dryrun=true", edited).refused(400, "invalidRequest", "/dryrun");
        importYaml(admin(), "", edited).refused(428, "ifMatchRequired");
        importYaml(admin().with("If-Match", "\"" + name + "@1\""), "?note=From%3Bgit", edited)
                .has("{ruleset: '%s@2', published: true}", name);
        admin().get(path).has("{note: 'From;git', rules: {xp: {deathLoss: 20}}}");
    }

    @Test
    void theFrenchBackOfficesNamesAreAccepted() {
        String french = defaultYaml
                .replace("minimumGain", "gain_minimum")
                .replace("deathLossPerLevel", "perte_mort_par_niveau")
                .replace("xpValuePercent", "puissance_xp")
                .replace("    heal:", "    soigner:")
                .replace("    turn:", "    tour:");
        importYaml(admin(), "", french).is(200);
        admin().get(path + "/diff?from=default").has("{changes: []}");
        importYaml(admin(), "?dryRun=true", french.replace("gain_minimum: 1", "gain_minimum: -1"))
                .refused(422, "invalidRuleset", "/xp/gain_minimum");
        importYaml(admin(), "?dryRun=true", defaultYaml.replace("  minimumGain", "  gain_minimum: 2\n  minimumGain"))
                .refused(422, "invalidRuleset", "/xp/gain_minimum");
    }

    @Test
    void aBadFileNamesItsPlaceAndCreatesNothing() {
        assertThat(importYaml(admin(), "", "xp:\n  deathLoss: 1\n\tminimumGain: 2\n")
                        .refused(400, "malformedBody")
                        .text("/detail"))
                .contains("line 3");
        importYaml(admin(), "", defaultYaml + "---\n" + defaultYaml).refused(400, "malformedBody");
        importYaml(admin(), "", "# nothing\n").refused(400, "malformedBody");
        importYaml(admin(), "", defaultYaml.replace("deathLoss: 25", "deathLoss: 025"))
                .refused(400, "invalidRequest", "/xp/deathLoss");
        importYaml(admin(), "", defaultYaml.replace("deathLoss: 25", "deathLoss: 0"))
                .refused(422, "invalidRuleset", "/xp/deathLoss");
        importYaml(admin().with("If-Match", "\"" + name + "@1\""), "", defaultYaml)
                .refused(412, "ifMatchStale");
        admin().get(path).refused(404, "rulesetNotFound");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "application/json;charset=bogus|application/json",
                "application/problem+json|application/yaml",
                "text/html, application/yaml|application/yaml"
            })
    void theExportsFormatFollowsAccept(String accept, String expected) {
        assertThat(anyone().with("Accept", accept)
                        .get("/v1/rulesets/default/export")
                        .is(200)
                        .header("Content-Type"))
                .startsWith(expected);
    }
}
