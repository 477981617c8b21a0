package dev.guerdon.platform.database;

import java.time.Instant;
import java.util.Collection;

/** A query for a realm's rows by many ids at once. The first column of each row is the id that it belongs to. */
public final class Read<T> {
    public interface Values {
        Object[] of(String realm, Collection<String> ids, Instant now);
    }

    final String sql;
    final Values values;
    final Sql.RowReader<T> reader;

    /** The query takes the realm, and then the ids. */
    public Read(String sql, Sql.RowReader<T> reader) {
        this(sql, (realm, ids, now) -> new Object[] {realm, ids}, reader);
    }

    public Read(String sql, Values values, Sql.RowReader<T> reader) {
        this.sql = sql;
        this.values = values;
        this.reader = reader;
    }

    public String sql() {
        return sql;
    }
}
