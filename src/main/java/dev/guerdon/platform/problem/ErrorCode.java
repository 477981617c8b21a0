package dev.guerdon.platform.problem;

/** Every code that a problem can carry. Each is a promise: add, never rename. */
public enum ErrorCode {
    MALFORMED_BODY(400),
    INVALID_REQUEST(400),
    KEY_REQUIRED(401),
    KEY_INVALID(401),
    FORBIDDEN(403),
    ROUTE_NOT_FOUND(404),
    RULESET_NOT_FOUND(404),
    KEY_NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    NOT_ACCEPTABLE(406),
    BODY_TOO_SLOW(408),
    RULESET_EXISTS(409),
    IF_MATCH_STALE(412),
    BODY_TOO_LARGE(413),
    URI_TOO_LONG(414),
    UNSUPPORTED_MEDIA_TYPE(415),
    INVALID_RULESET(422),
    SECTION_MISSING(422),
    INVALID_SCENARIO(422),
    IF_MATCH_REQUIRED(428),
    HEADERS_TOO_LARGE(431),
    INTERNAL_ERROR(500),
    BUSY(503),
    DATABASE_UNAVAILABLE(503);

    private final int status;

    ErrorCode(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }
}
