package dev.guerdon.platform.database;

import java.util.Collection;
import java.util.function.Consumer;

/**
 * PostgreSQL advisory locks, identified by a name, for work that has no row to lock. Each is held until the transaction
 * ends.
 */
public final class Locks {
    private Locks() {}

    public static void take(String name) {
        Sql.execute("select pg_advisory_xact_lock(hashtextextended(?, 0))", name);
    }

    /** Takes a shared lock and then an exclusive lock, in one round trip. */
    public static void shareThenTake(String shared, String exclusive) {
        Sql.execute(
                "select pg_advisory_xact_lock_shared(hashtextextended(?, 0)), pg_advisory_xact_lock(hashtextextended(?, 0))",
                shared,
                exclusive);
    }

    /** Takes the lock only if it is free. */
    public static boolean tryToTake(String name) {
        return Sql.exists("select 1 where pg_try_advisory_xact_lock(hashtextextended(?, 0))", name);
    }

    public static void take(Pipeline pipeline, Collection<String> namesInOrder) {
        pipeline.add("select pg_advisory_xact_lock(hashtextextended(name, 0)) from unnest(?) name", namesInOrder);
    }

    public static void share(Pipeline pipeline, String name) {
        pipeline.add("select pg_advisory_xact_lock_shared(hashtextextended(?, 0))", name);
    }

    /** Takes those that are free, and reports each of the others. */
    public static void tryToTake(Pipeline pipeline, Collection<String> names, Consumer<String> whenHeld) {
        pipeline.forEach(
                "select name from unnest(?) name where not pg_try_advisory_xact_lock(hashtextextended(name, 0))",
                row -> whenHeld.accept(row.getString(1)),
                names);
    }
}
