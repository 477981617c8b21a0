package dev.guerdon.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The service's classes as the JVM has parsed them, from which it starts with a third less work. Saving them takes as long
 * as two starts, so a run of named tests does without.
 */
final class ClassArchive {
    private static final String QUIET = "-Xlog:cds*=off";

    private static List<String> options;

    private ClassArchive() {}

    /** What to add to a JVM that has these options. */
    static synchronized List<String> optionsBeside(List<String> others) {
        if (options == null) {
            boolean isWholeSuite = System.getProperty("it.test") == null;
            options = isWholeSuite ? List.of(QUIET, "-XX:SharedArchiveFile=" + save(others)) : List.of();
        }
        return options;
    }

    private static Path save(List<String> others) {
        Path archive = Scratch.directory().resolve("classes.jsa");
        List<String> saving = new ArrayList<>(others);
        saving.addAll(List.of(QUIET, "-XX:ArchiveClassesAtExit=" + archive));
        try (Database database = new Database();
                Service service = new Service(Launch.of(Launch.BUILT, saving, database.settings()))) {
            service.anyone().post("/v1/loot/odds", "{monster: 'wolf'}").is(200);
            return archive;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
