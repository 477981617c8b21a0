package dev.guerdon.platform.database;

import io.quarkus.hibernate.orm.panache.Panache;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs plain SQL in the current transaction, for append-only tables and bulk statements, where Hibernate entities do
 * not help. It does not flush pending entity changes. Values are always bound as parameters, and may be an
 * {@link Instant}, a collection of strings, or anything that JDBC takes.
 */
public final class Sql {
    @FunctionalInterface
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    @FunctionalInterface
    public interface RowAction {
        void take(ResultSet row) throws SQLException;
    }

    private static final int ROWS_AT_ONCE = 100;

    private Sql() {}

    /** Fetches a hundred rows in each round trip, for results too large to hold in memory. */
    public static void stream(String sql, RowAction action, @Nullable Object... values) {
        fetch(sql, ROWS_AT_ONCE, action, values);
    }

    public static void forEach(String sql, RowAction action, @Nullable Object... values) {
        fetch(sql, 0, action, values);
    }

    private static void fetch(String sql, int fetchSize, RowAction action, @Nullable Object... values) {
        Panache.getSession().doWork(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                statement.setFetchSize(fetchSize);
                ResultSet rows = bind(statement, Arrays.asList(values)).executeQuery();
                while (rows.next()) {
                    action.take(rows);
                }
            }
        });
    }

    public static <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
        List<T> found = new ArrayList<>();
        forEach(sql, row -> found.add(reader.read(row)), values);
        return found;
    }

    public static boolean exists(String sql, @Nullable Object... values) {
        return first(sql, row -> true, values).isPresent();
    }

    public static <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... values) {
        return query(sql, reader, values).stream().findFirst();
    }

    /** Returns the number of rows changed. */
    public static int execute(String sql, @Nullable Object... values) {
        return Panache.getSession().doReturningWork(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                bind(statement, Arrays.asList(values)).execute();
                return statement.getUpdateCount();
            }
        });
    }

    /**
     * Runs one statement for any number of rows. The first placeholders take the values in {@code before}. Each later
     * one takes one column of all the rows, as a text array for {@code unnest}.
     */
    public static <T> void executeForAll(
            String sql, List<T> rows, Function<T, List<?>> columnsOf, @Nullable Object... before) {
        if (!rows.isEmpty()) {
            execute(sql, withColumns(rows, columnsOf, before));
        }
    }

    /** As {@link #executeForAll}, for a statement that returns one column of text. */
    public static <T> Set<String> returningForAll(
            String sql, List<T> rows, Function<T, List<?>> columnsOf, @Nullable Object... before) {
        return rows.isEmpty()
                ? Set.of()
                : Set.copyOf(query(sql, row -> row.getString(1), withColumns(rows, columnsOf, before)));
    }

    static <T> @Nullable Object[] withColumns(
            List<T> rows, Function<T, List<?>> columnsOf, @Nullable Object... before) {
        List<List<?>> table = rows.stream().map(columnsOf).toList();
        List<@Nullable Object> values = new ArrayList<>(Arrays.asList(before));
        for (int i = 0; i < table.get(0).size(); i++) {
            List<@Nullable String> column = new ArrayList<>(table.size());
            for (List<?> row : table) {
                column.add(Objects.toString(row.get(i), null));
            }
            values.add(column);
        }
        return values.toArray();
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    static PreparedStatement bind(PreparedStatement statement, List<@Nullable Object> values) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            if (value instanceof Instant instant) {
                value = instant.atOffset(ZoneOffset.UTC);
            } else if (value instanceof Collection<?> texts) {
                value = statement.getConnection().createArrayOf("text", texts.toArray(new String[0]));
            }
            statement.setObject(i + 1, value);
        }
        return statement;
    }
}
