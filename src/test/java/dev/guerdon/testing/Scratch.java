package dev.guerdon.testing;

import dev.guerdon.platform.embedded.PostgresPrograms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Directories that last until the tests end, and what must be stopped before they go. */
public final class Scratch {
    private static final Deque<AutoCloseable> RUNNING = new ArrayDeque<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Scratch::cleanUp));
    }

    private Scratch() {}

    public static Path directory() {
        try {
            Path directory = Files.createTempDirectory("guerdon-test");
            closeAtExit(() -> PostgresPrograms.deleteTree(directory));
            return directory;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static synchronized void closeAtExit(AutoCloseable resource) {
        RUNNING.push(resource);
    }

    private static synchronized void cleanUp() {
        for (AutoCloseable resource : RUNNING) {
            try {
                resource.close();
            } catch (Exception e) {
                System.err.println("Not cleaned up: " + e);
            }
        }
    }
}
