package dev.guerdon.platform.database;

/**
 * PostgreSQL advisory locks, identified by a name, for work that has no row to lock. Each is held until the transaction
 * ends.
 */
public final class Locks {
    private Locks() {}

    public static void take(String name) {
        Sql.execute("select pg_advisory_xact_lock(hashtextextended(?, 0))", name);
    }

    public static void share(String name) {
        Sql.execute("select pg_advisory_xact_lock_shared(hashtextextended(?, 0))", name);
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
}
