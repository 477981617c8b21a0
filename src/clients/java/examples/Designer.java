package dev.guerdon.examples;

import dev.guerdon.client.ApiClient;
import dev.guerdon.client.ApiException;
import dev.guerdon.client.api.RulesetsApi;
import dev.guerdon.client.model.Publication;
import dev.guerdon.client.model.TableExportRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A design tool's calls: rules out and in as YAML and CSV, and a publish that names the version it builds on. */
public final class Designer {
    private static final String RULESET = "example-java";

    public static void main(String[] args) throws ApiException, IOException {
        String key = Objects.requireNonNull(System.getenv("GUERDON_KEY"), "Set GUERDON_KEY to an admin key.");
        var client = new ApiClient().setRequestInterceptor(request -> request.header("Authorization", "Bearer " + key));
        client.updateBaseUri(System.getenv().getOrDefault("GUERDON_URL", "http://localhost:8080"));
        var rulesets = new RulesetsApi(client);
        Path file = Files.createTempFile("guerdon", null);
        file.toFile().deleteOnExit();

        Files.writeString(file, rulesets.exportRuleset("default@1", "yaml"));
        rulesets.importRuleset(RULESET, file.toFile(), "*", "Start from the defaults", false);
        var headers = rulesets.getRulesetWithHttpInfo(RULESET).getHeaders();
        String etag = Objects.requireNonNull(headers.get("ETag")).get(0);

        // With `replace`, a row that the file lacks becomes a null in the merge patch.
        String races = rulesets.exportTable("races", new TableExportRequest().ruleset(RULESET), null);
        Files.write(file, races.lines().filter(row -> !row.startsWith("imp,")).toList());
        var patch = rulesets.importTable("races", file.toFile(), RULESET, null, null, null)
                .getOverrides();
        var version = rulesets.publishVersion(RULESET, etag, new Publication().overrides(patch));

        for (var change :
                rulesets.diffVersions(version.getRuleset(), "default@1").getChanges()) {
            System.out.printf("%s is %s.%n", change.getPointer(), change.getKind());
        }
    }

    private Designer() {}
}
