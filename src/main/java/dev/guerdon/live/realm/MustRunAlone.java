package dev.guerdon.live.realm;

/** A command needs a lock that it could not get at once, and waiting for it would hold up those that share its commit or wait for its turn. */
final class MustRunAlone extends RuntimeException {
    private static final long serialVersionUID = 1;

    MustRunAlone() {
        super(null, null, false, false);
    }
}
