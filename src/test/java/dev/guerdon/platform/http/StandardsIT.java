package dev.guerdon.platform.http;

import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

/** What proxies, caches and other programs expect of HTTP and YAML. */
class StandardsIT {
    private static final Wire WIRE = new Wire();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "application/yaml;q=0.1, application/json|application/json",
                "application/json;q=0.1, application/yaml|application/yaml",
                "application/json;q=0, */*|application/yaml",
                "application/yaml;q=0, application/*;q=0.1|application/json",
                "text/html, APPLICATION/JSON ; Q=0.5|application/json",
                ", application/yaml;\tq=0.1,,\tapplication/json|application/json",
                "*/*, application/json|application/json",
                "application/json, application/yaml|application/json",
                "application/yaml, application/json|application/yaml",
                "*/*|application/yaml"
            })
    void theFormatIsTheOneThatAcceptPrefers(String accept, String expected) throws IOException {
        for (String path : List.of("/v1/rulesets/default/export", "/q/openapi")) {
            HttpResponse<String> answer = WIRE.send(anyone().with("Accept", accept), "GET", path, null);
            assertThat(answer.headers().allValues("Content-Type")).as(path).containsExactly(expected);
            assertThat(varies(answer)).contains("Accept");
        }
    }

    private static List<String> varies(HttpResponse<String> answer) {
        return List.of(String.join(",", answer.headers().allValues("Vary")).split(", *", -1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"NAME@1-gzip\"|201",
                "W/\"NAME@1-br\"|201",
                "\"other@1\", \"NAME@1--gzip\"|201",
                "NAME@1|201",
                "\"NAME@2-gzip\"|412",
                "\"NAME@11\"|412",
                "\"other,NAME@1\"|412"
            })
    void aTagThatAProxyHasRewrittenStillNamesItsVersion(String tag, int status) {
        String name = Shared.newRuleset("{}");
        Client publisher = admin().with("If-Match", tag.replace("NAME", name));

        publisher
                .send("POST", "/v1/rulesets/" + name + "/import?dryRun=true", "application/yaml", "{}".getBytes(UTF_8))
                .is(status == 201 ? 200 : status);
        publisher.post("/v1/rulesets/" + name + "/versions", "{overrides: {}}").is(status);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/v1/simulate|POST, OPTIONS",
                "/v1/rulesets/default/versions|GET, HEAD, POST, OPTIONS",
                "/v1/keys/1|DELETE, OPTIONS",
                "/q/openapi|GET, HEAD, OPTIONS"
            })
    void optionsListsTheMethodsOfItsOwnPath(String path, String methods) {
        assertThat(anyone().send("OPTIONS", path, null, null).is(200).header("Allow"))
                .isEqualTo(methods);
    }

    @Test
    void whatAllowListsIsServed() throws IOException {
        anyone().send("OPTIONS", "/v1/nothing", null, null).refused(404, "routeNotFound");
        assertThat(anyone().delete("/v1/info").refused(405, "methodNotAllowed").header("Allow"))
                .isEqualTo("GET, HEAD");
        for (String path : List.of("/v1/info", "/q/openapi", "/")) {
            assertThat(WIRE.send(anyone(), "HEAD", path, null).statusCode())
                    .as(path)
                    .isEqualTo(200);
        }
    }

    @Test
    void everyAnswerHasItsDateAndVariesByOrigin() throws IOException {
        Client browser = anyone().with("Origin", "https://wiki.example");
        Instant before = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        HttpResponse<String> withNoOrigin = WIRE.send(anyone(), "GET", "/v1/info", null);
        List<HttpResponse<String>> answers = List.of(
                withNoOrigin,
                WIRE.send(browser, "GET", "/v1/rulesets/default", null),
                WIRE.send(browser, "POST", "/v1/simulate", "{}"),
                WIRE.send(browser, "GET", "/nothing", null),
                WIRE.send(browser, "GET", "/workbench/main.js", null),
                WIRE.send(browser.with("Access-Control-Request-Method", "POST"), "OPTIONS", "/v1/simulate", null));

        assertThat(answers).allSatisfy(answer -> {
            assertThat(varies(answer)).contains("Origin");
            assertThat(answer.headers().allValues("Date"))
                    .singleElement()
                    .satisfies(date -> assertThat(date).matches("\\w{3}, \\d\\d \\w{3} \\d{4} [\\d:]{8} GMT"))
                    .satisfies(date -> assertThat(DateTimeFormatter.RFC_1123_DATE_TIME.parse(date, Instant::from))
                            .isBetween(before, Instant.now()));
        });
        assertThat(varies(withNoOrigin)).contains("Accept-Language");
    }

    @Test
    void anotherYamlReaderFindsTheSameNamesInAnExport() {
        String name = Shared.newRuleset("""
                {xp: {camps: {'<<': {homePlane: '<<'}, '=': {homePlane: '='}, '~': {homePlane: 'no'},
                  '2030-01-31': {homePlane: '1:30'}, 'off': {homePlane: '.inf'}}}}""");
        Answer file = anyone().get("/v1/rulesets/" + name + "/export").is(200);
        Answer asJson =
                anyone().get("/v1/rulesets/" + name + "/export?format=json").is(200);

        Map<String, Map<String, Object>> read = new Yaml().load(file.text());
        Map<String, Map<String, Object>> expected = new Yaml().load(asJson.text());
        assertThat(read.get("xp").get("camps")).isEqualTo(expected.get("xp").get("camps"));
        assertThat(file.text()).contains("\"=\":");
        admin().send(
                        "POST",
                        "/v1/rulesets/" + name + "/import?dryRun=true",
                        "application/yaml",
                        file.text().getBytes(UTF_8))
                .has("{changes: []}");
    }
}
