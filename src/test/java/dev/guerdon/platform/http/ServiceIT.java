package dev.guerdon.platform.http;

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
            assertThat(joined).contains("simulateXpBatch").doesNotContain(".yaml#");
            assertThat(new OpenAPIV3Parser().readContents(joined).getMessages()).isEmpty();
        }
        assertThat(anyone().get("/q/swagger-ui/").is(200).text()).contains("/q/openapi");
    }

    @Test
    void everyFileOfTheWorkbenchIsServed() throws IOException {
        Path root = Path.of("target/classes/META-INF/resources");
        try (Stream<Path> files = Files.walk(root)) {
            List<Path> served = files.filter(Files::isRegularFile).toList();
            assertThat(served)
                    .anyMatch(file -> file.endsWith("echarts.esm.min.js"))
                    .anyMatch(file -> file.endsWith("main.js"));
            for (Path file : served) {
                assertThat(anyone().get("/" + root.relativize(file))
                                .is(200)
                                .response()
                                .asByteArray())
                        .as("%s", file)
                        .isEqualTo(Files.readAllBytes(file));
            }
        }
        assertThat(anyone().get("/").is(200).header("Content-Security-Policy")).contains("default-src 'none'");
    }
}
