package dev.guerdon.platform.database;

/** Locks on a name, for work that has no row to lock. Each lasts until the transaction ends. */
public final class Locks {
    private Locks() {}

    public static void take(String name) {
        Sql.execute("select pg_advisory_xact_lock(hashtextextended(?, 0))", name);
    }

    public static void share(String name) {
        Sql.execute("select pg_advisory_xact_lock_shared(hashtextextended(?, 0))", name);
    }

    /** Both in one round trip, and in this order. */
    public static void shareThenTake(String shared, String exclusive) {
        Sql.execute(
                "select pg_advisory_xact_lock_shared(hashtextextended(?, 0)), pg_advisory_xact_lock(hashtextextended(?, 0))",
                shared,
                exclusive);
    }
}
