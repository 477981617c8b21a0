package dev.guerdon.platform;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.contract.Contract;
import io.swagger.v3.parser.OpenAPIV3Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServiceIT {
    @Test
    void infoHasTheContractsVersion() {
        anyone().get("/v1/info")
                .has("{name: 'guerdon', version: %s}", Contract.document().at("/info/version"));
    }

    @Test
    void theContractIsServedAsItsFilesAndAsOneDocument() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("openapi"))) {
            for (Path file : files.toList()) {
                assertThat(anyone().get("/openapi/" + file.getFileName()).text())
                        .isEqualTo(Files.readString(file));
            }
        }
        for (String format : List.of("yaml", "json")) {
            String joined = anyone().get("/q/openapi?format=" + format).text();
            assertThat(joined).contains("simulateBatch").doesNotContain(".yaml#");
            assertThat(new OpenAPIV3Parser().readContents(joined).getMessages()).isEmpty();
        }
        assertThat(anyone().get("/q/swagger-ui/").is(200).text()).contains("/q/openapi");
    }

    @Test
    void probesAndMetricsAnswer() {
        for (String probe : List.of("live", "ready", "started")) {
            anyone().get("/q/health/" + probe).has("{status: 'UP'}");
        }
        anyone().get("/v1/rulesets/default@1").is(200);
        assertThat(anyone().get("/q/metrics").is(200).text())
                .contains("uri=\"/v1/rulesets/{ref}\"", "guerdon_snapshot_age_seconds");
    }
}
