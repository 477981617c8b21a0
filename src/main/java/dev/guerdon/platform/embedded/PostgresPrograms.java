package dev.guerdon.platform.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** A PostgreSQL installation, whose programs (such as initdb and pg_ctl) this class runs. */
public record PostgresPrograms(Path bin) {
    /** Must match the binaries in pom.xml. It is part of the folder's name, so that an upgrade unpacks them again. */
    static final String VERSION = "18.3.0";

    static final String MAJOR_VERSION = VERSION.substring(0, VERSION.indexOf('.'));

    /** Unpacks the build for this platform into the directory, unless it is there already. */
    public static PostgresPrograms unpack(Path directory) throws IOException {
        Path home = directory.resolve("postgres-" + VERSION);
        if (!Files.isDirectory(home)) {
            Path unfinished = directory.resolve("postgres-unpacking");
            deleteTree(unfinished);
            extract(archiveName(), unfinished);
            Files.move(unfinished, home, StandardCopyOption.ATOMIC_MOVE);
        }
        return new PostgresPrograms(home.resolve("bin"));
    }

    private static String archiveName() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch");
        return "postgres-" + (system.startsWith("mac") ? "darwin" : system.startsWith("windows") ? "windows" : system)
                + "-" + Map.of("amd64", "x86_64", "aarch64", "arm_64").getOrDefault(processor, processor) + ".txz";
    }

    private static void extract(String archiveName, Path into) throws IOException {
        InputStream packed = Thread.currentThread().getContextClassLoader().getResourceAsStream(archiveName);
        if (packed == null) {
            throw new IOException("there is no build of it for this platform (" + archiveName + ")");
        }
        try (TarArchiveInputStream archive =
                new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(packed)))) {
            for (TarArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                Path file = entry.resolveIn(into);
                Files.createDirectories(entry.isDirectory() ? file : file.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(archive, file);
                    file.toFile().setExecutable(true);
                    try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
                        written.force(true);
                    }
                }
            }
        }
    }

    public static void deleteTree(Path directory) throws IOException {
        if (Files.exists(directory)) {
            try (Stream<Path> files = Files.walk(directory)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    /** Runs a program and waits for it. If it fails, the exception holds what it printed. */
    void run(Path workingDirectory, String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            // PostgreSQL will not run as root, but does in a user namespace, where root appears as nobody.
            command.addAll(List.of("unshare", "--user"));
        }
        command.add(bin.resolve(program).toString());
        command.addAll(List.of(arguments));
        // Output goes to a file, because the server that pg_ctl leaves running could keep a pipe open for ever.
        Path output = workingDirectory.resolve(program + ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(workingDirectory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("PG") || name.startsWith("GUERDON_"));
        builder.environment().put("LC_ALL", "C");
        if (builder.start().onExit().join().exitValue() != 0) {
            throw new IOException(program + " failed: " + new String(Files.readAllBytes(output), UTF_8).strip());
        }
    }
}
