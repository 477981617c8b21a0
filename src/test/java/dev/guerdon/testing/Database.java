package dev.guerdon.testing;

import static org.awaitility.Awaitility.await;

import dev.guerdon.platform.database.PackedText;
import dev.guerdon.platform.embedded.PostgresCluster;
import dev.guerdon.platform.embedded.PostgresPrograms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real PostgreSQL that a test can stop, crash and look into. -Dtest.postgres names a bin folder to take it from. */
public final class Database implements AutoCloseable {
    private static final Pattern LOGGED = Pattern.compile("(\\S+) LOG: +(?:execute|statement)[^:]*: (\\S.*)");
    private static PostgresPrograms programs;

    private final Path directory;
    private final PostgresCluster cluster;
    private final int port;
    private boolean closed;

    public Database() throws IOException {
        this(Scratch.directory());
    }

    private Database(Path directory) throws IOException {
        this.directory = directory;
        cluster = new PostgresCluster(directory, programs());
        Scratch.closeAtExit(this);
        port = cluster.start();
    }

    private static synchronized PostgresPrograms programs() throws IOException {
        if (programs == null) {
            String installed = System.getProperty("test.postgres", "");
            programs = installed.isEmpty()
                    ? PostgresPrograms.unpack(Scratch.directory())
                    : new PostgresPrograms(Path.of(installed));
        }
        return programs;
    }

    public Map<String, String> settings() {
        return Map.of(
                "QUARKUS_DATASOURCE_JDBC_URL",
                url(),
                "QUARKUS_DATASOURCE_USERNAME",
                PostgresCluster.USER,
                "QUARKUS_DATASOURCE_PASSWORD",
                cluster.password());
    }

    /** The environment that points psql and pg_dump at it. */
    public Map<String, String> clientSettings() {
        return Map.of(
                "PGHOST",
                "127.0.0.1",
                "PGPORT",
                Integer.toString(port),
                "PGDATABASE",
                PostgresCluster.DATABASE,
                "PGUSER",
                PostgresCluster.USER,
                "PGPASSWORD",
                cluster.password());
    }

    private String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + PostgresCluster.DATABASE;
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), PostgresCluster.USER, cluster.password());
    }

    /** The first column of each row, if there are rows. */
    public List<String> sql(String statement) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Connection connection = connect();
                Statement query = connection.createStatement()) {
            ResultSet rows = query.execute(statement) ? query.getResultSet() : null;
            while (rows != null && rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    /** The texts in a column of packed ones. The argument is a query without its first word. */
    public List<String> unpacked(String query) throws SQLException {
        return sql("select " + query).stream()
                .filter(Objects::nonNull)
                .map(hex -> PackedText.unpack(HexFormat.of().parseHex(hex.substring(2))))
                .toList();
    }

    /** The transactions that the server itself logged while the action ran, each as the first lines of its statements. */
    public List<List<String>> transactionsDuring(Runnable action) throws SQLException, IOException {
        Map<String, List<String>> byTransaction = new LinkedHashMap<>();
        logDuring(action)
                .lines()
                .map(LOGGED::matcher)
                .filter(Matcher::matches)
                .filter(line -> !line.group(2).matches("BEGIN|COMMIT"))
                .forEach(line -> byTransaction
                        .computeIfAbsent(line.group(1), id -> new ArrayList<>())
                        .add(line.group(2)));
        return List.copyOf(byTransaction.values());
    }

    /** Every statement and its values, each after the id of its transaction. */
    public String logDuring(Runnable action) throws SQLException, IOException {
        Path log = directory.resolve("database.log");
        sql("alter system set log_line_prefix = '%v '");
        set("log_statement", "all");
        int from = Files.readAllLines(log).size();
        action.run();
        List<String> lines = Files.readAllLines(log);
        set("log_statement", "none");
        return String.join("\n", lines.subList(from, lines.size()));
    }

    public int port() {
        return port;
    }

    public Freezer freeze() throws IOException {
        return new Freezer(cluster.server().orElseThrow());
    }

    /** Changes a setting of the whole server, and waits until it is in force. */
    public void set(String setting, String value) throws SQLException {
        sql("alter system set " + setting + " = '" + value + "'");
        sql("select pg_reload_conf()");
        await().until(() -> sql("show " + setting).equals(List.of(value)));
    }

    /** Starts an open transaction that holds whatever the statement locks, until it is closed. */
    public Connection holding(String statement) throws SQLException {
        Connection holder = connect();
        holder.setAutoCommit(false);
        holder.createStatement().execute(statement);
        return holder;
    }

    public void awaitSomeoneWaitingForALock() {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> !sql("select 1 from pg_locks where not granted").isEmpty());
    }

    /** A streaming replica. This server is stopped for a moment to copy it, since the embedded programs lack pg_basebackup. */
    public Database startStandby() throws IOException {
        Path copy = Scratch.directory();
        stop();
        try (Stream<Path> files = Files.walk(directory.resolve("database"))) {
            for (Path file : Stream.concat(files, Stream.of(directory.resolve("database.password")))
                    .toList()) {
                Files.copy(file, copy.resolve(directory.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        start();
        Files.createFile(copy.resolve("database/standby.signal"));
        Files.writeString(
                copy.resolve("database/postgresql.auto.conf"),
                "primary_conninfo = 'host=127.0.0.1 port=%d user=%s password=%s'%n"
                        .formatted(port, PostgresCluster.USER, cluster.password()));
        return new Database(copy);
    }

    public void stop() throws IOException {
        cluster.stop();
    }

    public void start() throws IOException {
        cluster.start(port);
    }

    public void kill() throws IOException {
        killTree(cluster.server().orElseThrow());
    }

    /** kill -9 of a server and of its children. */
    public static void killTree(ProcessHandle server) {
        List<ProcessHandle> all =
                Stream.concat(Stream.of(server), server.descendants()).toList();
        all.forEach(ProcessHandle::destroyForcibly);
        await().until(() ->
                all.stream().allMatch(process -> process.info().command().isEmpty()));
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            cluster.close();
        }
    }

    public void awaitIdle(TestClock clock) {
        await().atMost(Duration.ofMinutes(3))
                .until(() -> sql("select 1 from timer where due_at <= '" + clock.now()
                                + "' union all select 1 from event_outbox")
                        .isEmpty());
    }
}
