package dev.guerdon.access;

import io.smallrye.mutiny.Uni;

/**
 * Tells whether the realm of a game key exists. It is an interface because this package may not depend on
 * {@code live.realm}, which implements it.
 */
public interface KnownRealms {
    /** Also finds a realm that another instance has just created. */
    Uni<Boolean> exists(String realm);
}
