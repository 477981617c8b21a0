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

/** A durable PostgreSQL of our own in one directory: on loopback only, behind a password, with one owner at a time. */
public final class PostgresCluster implements AutoCloseable {
    public static final String USER = "guerdon";
    public static final String DATABASE = "postgres";
    private static final Duration START_RETRIES = Duration.ofSeconds(10);

    /** pg_ctl runs in the directory, so no path that needs quoting reaches its shell. */
    private static final String DATA = "database";

    private static final String LOG = "database.log";

    private final Path directory;
    private final FileChannel lock;
    private final PostgresPrograms programs;
    private final String password;

    /** Takes the directory and makes a cluster in it if it has none. With no programs given it unpacks its own. */
    public PostgresCluster(Path directory, @Nullable PostgresPrograms installed) throws IOException {
        Secrets.createDirectory(directory);
        this.directory = directory.toRealPath();
        this.lock = FileChannel.open(
                directory.resolve("instance.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        // The system releases this lock however the process ends.
        if (lock.tryLock() == null) {
            lock.close();
            throw new IOException(
                    "another instance is using that directory; stop it, or choose another GUERDON_DATA_DIR");
        }
        this.programs = installed == null ? PostgresPrograms.unpack(this.directory) : installed;
        Path passwordFile = this.directory.resolve("database.password");
        if (!Files.isDirectory(directory.resolve(DATA))) {
            create(passwordFile);
        }
        this.password = Files.readString(passwordFile).strip();
    }

    public String password() {
        return password;
    }

    /** Made aside and then renamed, so that a crash never leaves half a cluster. */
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

    /** Starts on a free port and returns it. A port lost to another program is a failure, never a way into that one. */
    public int start() throws IOException {
        long giveUpAt = System.nanoTime() + START_RETRIES.toNanos();
        while (true) {
            int port = freePort();
            try {
                start(port);
                return port;
            } catch (IOException failure) {
                // The children of a killed server hold its shared memory for a moment.
                if (System.nanoTime() - giveUpAt > 0) {
                    throw new IOException(failure.getMessage() + " (" + directory.resolve(LOG) + ")", failure);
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

    /** Also stops a server that outlived a killed service, and clears the trace of one that was killed itself. */
    public void stop() throws IOException {
        if (server().isPresent()) {
            programs.run(directory, "pg_ctl", "stop", "--pgdata=" + DATA, "--mode=fast", "--wait", "--timeout=600");
        }
        Files.deleteIfExists(pidFile());
    }

    /** The recorded process may be gone and its number reused, or belong to the directory that this is a copy of. */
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

    /** A server works in its data directory. Where the system does not show that, its own record has to do. */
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
