package dev.guerdon.platform.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guerdon.platform.Secrets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A durable PostgreSQL server that the service runs itself, in one directory. It listens only on loopback and needs a
 * password. A file lock keeps a second process out of the directory.
 */
public final class PostgresCluster implements AutoCloseable {
    public static final String USER = "guerdon";
    public static final String DATABASE = "postgres";
    private static final Duration START_RETRIES = Duration.ofSeconds(10);

    /** These paths are relative, because pg_ctl passes them to a shell, where an absolute path might need quoting. */
    private static final String DATA = "database";

    private static final String LOG = "database.log";

    private final Path directory;
    private final FileChannel lock;
    private final PostgresPrograms programs;
    private final String password;

    /**
     * Locks the directory, and creates a cluster in it if it has none. If {@code installed} is null, the bundled
     * PostgreSQL is unpacked and used.
     */
    public PostgresCluster(Path directory, @Nullable PostgresPrograms installed) throws IOException {
        Secrets.createDirectory(directory);
        this.directory = directory.toRealPath();
        this.lock = FileChannel.open(
                directory.resolve("instance.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        // The operating system releases this lock however the process ends.
        if (lock.tryLock() == null) {
            lock.close();
            throw new IOException(
                    "another instance is using that directory; stop it, or choose another GUERDON_DATA_DIR");
        }
        if (installed == null) {
            requireBundledMajorVersion(this.directory.resolve(DATA));
        }
        this.programs = installed == null ? PostgresPrograms.unpack(this.directory) : installed;
        Path passwordFile = this.directory.resolve("database.password");
        if (!Files.isDirectory(directory.resolve(DATA))) {
            create(passwordFile);
        }
        this.password = Files.readString(passwordFile).strip();
    }

    /** PostgreSQL cannot open the files of another major version, and says so only in its own log. */
    private static void requireBundledMajorVersion(Path data) throws IOException {
        Path versionFile = data.resolve("PG_VERSION");
        if (!Files.exists(versionFile)) {
            return;
        }
        String found = Files.readString(versionFile).strip();
        if (!found.equals(PostgresPrograms.MAJOR_VERSION)) {
            throw new IOException("its data was written by PostgreSQL " + found + ", and this release has PostgreSQL "
                    + PostgresPrograms.MAJOR_VERSION + ". Nothing was changed. To move the data:"
                    + " (1) run the release that wrote it, and back it up with pg_dump;"
                    + " (2) stop that release, and rename the directory;"
                    + " (3) start and stop this release, which makes a new directory;"
                    + " (4) restore the backup, and copy admin.key from the renamed directory."
                    + " The manual's page Backup and restore has the commands");
        }
    }

    public String password() {
        return password;
    }

    Path log() {
        return directory.resolve(LOG);
    }

    /** Creates the cluster under a temporary name and then renames it, so that a crash never leaves half a cluster. */
    private void create(Path passwordFile) throws IOException {
        Path unfinished = directory.resolve(DATA + "-creating");
        PostgresPrograms.deleteTree(unfinished);
        Secrets.write(passwordFile, Secrets.random() + "\n");
        programs.run(
                directory,
                "initdb",
                "--pgdata=" + unfinished,
                "--username=" + USER,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--data-checksums");
        Files.writeString(
                unfinished.resolve("postgresql.conf"),
                "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nlog_checkpoints = off\n",
                StandardOpenOption.APPEND,
                StandardOpenOption.SYNC);
        Files.move(unfinished, directory.resolve(DATA), StandardCopyOption.ATOMIC_MOVE);
    }

    /**
     * Starts on a free port, and returns the port. If another program takes the port first, that attempt fails and
     * another port is tried, so the service never connects to the wrong server.
     */
    public int start() throws IOException {
        long giveUpAt = System.nanoTime() + START_RETRIES.toNanos();
        while (true) {
            int port = freePort();
            try {
                start(port);
                return port;
            } catch (IOException failure) {
                // Retry for a while: the child processes of a killed server hold its shared memory for a moment.
                if (System.nanoTime() - giveUpAt > 0) {
                    throw new IOException(failure.getMessage() + " (" + log() + ")", failure);
                }
            }
        }
    }

    public void start(int port) throws IOException {
        stop();
        programs.run(
                directory,
                "pg_ctl",
                "start",
                "--pgdata=" + DATA,
                "--log=" + LOG,
                "--wait",
                "--timeout=3600",
                "--options=-p " + port + " -c fsync=on -c synchronous_commit=on -c full_page_writes=on");
    }

    /** Also stops a server left running by a killed service, and deletes the pid file left by a killed server. */
    public void stop() throws IOException {
        if (server().isPresent()) {
            programs.run(directory, "pg_ctl", "stop", "--pgdata=" + DATA, "--mode=fast", "--wait", "--timeout=600");
        }
        Files.deleteIfExists(pidFile());
    }

    /**
     * The server running in this directory, if any. The pid file alone is not trusted: its pid may have been reused, or
     * the directory may be a copy of one whose server is still running.
     */
    public Optional<ProcessHandle> server() throws IOException {
        List<String> recorded = Files.exists(pidFile())
                ? new String(Files.readAllBytes(pidFile()), UTF_8).lines().toList()
                : List.of();
        if (recorded.size() < 3
                || !recorded.get(0).matches("[0-9]+")
                || !recorded.get(2).matches("[0-9]+")) {
            return Optional.empty();
        }
        return ProcessHandle.of(Long.parseLong(recorded.get(0)))
                .filter(process -> process.info().command().orElse("").matches(".*postgres(\\.exe)?( \\(deleted\\))?"))
                .filter(process -> servesThisDirectory(process, recorded.get(1)));
    }

    /** A server's working directory is its data directory. Without /proc, the path in the pid file is used instead. */
    private boolean servesThisDirectory(ProcessHandle process, String recordedDirectory) {
        try {
            Path workingDirectory = Path.of("/proc", Long.toString(process.pid()), "cwd");
            return Files.isSameFile(
                    Files.isDirectory(Path.of("/proc/self")) ? workingDirectory : Path.of(recordedDirectory),
                    directory.resolve(DATA));
        } catch (IOException gone) {
            return false;
        }
    }

    private Path pidFile() {
        return directory.resolve(DATA).resolve("postmaster.pid");
    }

    public static int freePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            stop();
        }
    }
}
