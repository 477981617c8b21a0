package dev.guerdon.platform.packaged;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads files from the classpath. A file that is read in a static initialiser is built into the native image. */
public final class PackagedFiles {
    private PackagedFiles() {}

    public static byte[] read(String name) {
        try (InputStream stream = Thread.currentThread().getContextClassLoader().getResourceAsStream(name)) {
            return requireNonNull(stream, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
