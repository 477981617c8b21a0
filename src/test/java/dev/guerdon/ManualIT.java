package dev.guerdon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(sh|text)\n(.*?)^```");

    static Stream<Path> pagesWithExamples() throws IOException {
        try (Stream<Path> pages = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), pages.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .filter(page -> !blocks(page, "sh").isEmpty())
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void theExamplesPrintWhatThePageShows(Path page) throws IOException, InterruptedException {
        assumeTrue(Stream.of("bash", "curl", "jq").allMatch(ManualIT::isInstalled));
        Path directory = Scratch.directory();
        Files.writeString(
                Files.createDirectory(directory.resolve("guerdon-data")).resolve("admin.key"), Service.ADMIN_KEY);
        Files.writeString(
                directory.resolve("page.sh"),
                blocks(page, "sh").replace("localhost:8080", "127.0.0.1:" + Shared.FIRST.port()));

        Process shell = new ProcessBuilder("bash", "-euo", "pipefail", "page.sh")
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8)).isEqualTo(blocks(page, "text"));
        assertThat(shell.waitFor()).isZero();
    }

    @Test
    void everyErrorCodeIsListedWithItsStatus() throws IOException {
        List<String> listed = Pattern.compile("(?m)^\\| (\\d{3}) \\| `(\\w+)`")
                .matcher(Files.readString(Path.of("docs/errors.md")))
                .results()
                .map(row -> row.group(1) + " " + row.group(2))
                .toList();
        assertThat(listed)
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(ErrorCode.values())
                        .map(code -> code.status() + " " + EnumNames.camelCase(code))
                        .toList());
    }

    private static String blocks(Path page, String language) {
        try {
            return BLOCK.matcher(Files.readString(page))
                    .results()
                    .filter(block -> block.group(1).equals(language))
                    .map(block -> block.group(2))
                    .collect(Collectors.joining());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isInstalled(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
