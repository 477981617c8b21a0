package dev.guerdon.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Release 1.0.0 itself, built from this repository's history. -Dtest.firstRelease names a jar or an executable that is built already. */
public final class FirstRelease {
    private static final String COMMIT = "5559300";
    private static Path built;

    private FirstRelease() {}

    public static synchronized Path built() throws IOException {
        String given = System.getProperty("test.firstRelease", "");
        if (built == null && given.isEmpty()) {
            Path sources = Scratch.directory();
            Shell shell = new Shell(
                    sources, Map.of("CHECKOUT", Path.of("").toAbsolutePath().toString()));
            shell.run("git -C \"$CHECKOUT\" archive " + COMMIT + " | tar -x");
            shell.run("./mvnw --batch-mode --quiet package -Dmaven.test.skip '-P!lint'");
            built = sources.resolve("target/quarkus-app/quarkus-run.jar");
        }
        return given.isEmpty() ? built : Path.of(given).toAbsolutePath();
    }
}
