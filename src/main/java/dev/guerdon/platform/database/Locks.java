package dev.guerdon.platform.database;

import io.quarkus.hibernate.orm.panache.Panache;

/** Locks on a name, for work that has no row to lock yet. Each lasts until the transaction ends. */
public final class Locks {
    private Locks() {}

    public static void take(String name) {
        Panache.getEntityManager()
                .createNativeQuery("select 1 from pg_advisory_xact_lock(hashtextextended(?1, 0))")
                .setParameter(1, name)
                .getSingleResult();
    }
}
