package dev.guerdon.platform.work;

import io.vertx.ext.web.RoutingContext;

/** Whom work is done for. Threads, queues and memory are shared fairly between claimants, the better rank first. */
public record Claimant(Rank rank, String name) {
    /** Callers with no key cannot be told apart for certain, so they are all one claimant. */
    public static final Claimant KEYLESS = new Claimant(Rank.KEYLESS, "");

    private static final String OF_REQUEST = Claimant.class.getName();

    /** Best first. */
    public enum Rank {
        REALM,
        KEY,
        KEYLESS
    }

    public static Claimant of(RoutingContext request) {
        return request.get(OF_REQUEST, KEYLESS);
    }

    public void claim(RoutingContext request) {
        request.put(OF_REQUEST, this);
    }
}
