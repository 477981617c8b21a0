package dev.guerdon.platform.database;

import io.quarkus.hibernate.orm.panache.Panache;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Statements that go to the database together, in one round trip. Each runs after the one before, with a snapshot of its own. */
public final class Pipeline {
    private final StringJoiner text = new StringJoiner(";");
    private final List<@Nullable Object> values = new ArrayList<>();
    private final List<Sql.RowAction> actions = new ArrayList<>();

    /** One statement. Values are as {@link Sql} takes them. */
    public void add(String sql, @Nullable Object... given) {
        forEach(sql, row -> {}, given);
    }

    public void forEach(String sql, Sql.RowAction action, @Nullable Object... given) {
        text.add(sql);
        values.addAll(Arrays.asList(given));
        actions.add(action);
    }

    /** Runs them in the current transaction. */
    public void run() {
        if (actions.isEmpty()) {
            return;
        }
        Panache.getSession().doWork(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(text.toString())) {
                Sql.bind(statement, values).execute();
                for (Sql.RowAction action : actions) {
                    ResultSet rows = statement.getResultSet();
                    while (rows != null && rows.next()) {
                        action.take(rows);
                    }
                    statement.getMoreResults();
                }
            }
        });
    }
}
