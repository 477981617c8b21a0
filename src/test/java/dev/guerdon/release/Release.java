package dev.guerdon.release;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What was recorded of one release: a folder named after its version. */
record Release(String version) {
    static final String CONTRACT = "contract.json";
    static final String CODES = "codes.txt";
    static final String SETTINGS = "settings.txt";
    static final String EVENTS = "events.txt";
    static final String DATABASE = "database.sql";
    static final String CLOCK = "clock.txt";
    static final String KEYS = "keys.json";
    static final String READS = "reads.jsonl";
    static final String RETRIES = "retries.jsonl";
    static final String SAVED_GAME = "saved-game.json";
    static final String RULESET = "ruleset.yaml";
    static final String OWN_RULESET = "own-ruleset.yaml";
    static final String OWN_WORKBOOK = "own-ruleset.xlsx";
    static final String MODIFIER_TABLE = "modifiers.xlsx";

    private static final Path FOLDERS = Path.of("src/test/resources/releases");

    /** Oldest first. */
    static List<Release> all() {
        try (Stream<Path> folders = Files.list(FOLDERS)) {
            return folders.filter(Files::isDirectory)
                    .map(folder -> new Release(folder.getFileName().toString()))
                    .sorted(Comparator.comparing(release -> Version.parse(release.version())))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Release> afterTheFirst() {
        return all().stream().skip(1).toList();
    }

    byte[] bytes(String file) throws IOException {
        return Files.readAllBytes(FOLDERS.resolve(version).resolve(file));
    }

    void write(String file, byte[] bytes) throws IOException {
        Files.write(Files.createDirectories(FOLDERS.resolve(version)).resolve(file), bytes);
    }

    String text(String file) {
        try {
            return Files.readString(FOLDERS.resolve(version).resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> lines(String file) {
        return text(file).lines().toList();
    }

    JsonNode document(String file) {
        return json(text(file));
    }

    List<Exchange> exchanges(String file) {
        return lines(file).stream().map(Exchange::parse).toList();
    }

    void write(String file, String text) throws IOException {
        write(file, (text.stripTrailing() + "\n").getBytes(UTF_8));
    }

    void write(String file, List<?> lines) throws IOException {
        write(file, lines.stream().map(Object::toString).collect(Collectors.joining("\n")));
    }

    @Override
    public String toString() {
        return version;
    }
}
