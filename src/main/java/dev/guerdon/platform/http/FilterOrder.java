package dev.guerdon.platform.http;

/** Priorities of the filters that run before routing. The highest runs first, and Quarkus's CORS filter has 300. */
final class FilterOrder {
    static final int CACHE_HEADERS = 430;
    static final int REQUEST_LOG = 420;
    static final int MANAGEMENT_PORT = 410;
    static final int DRAINING = 400;

    /** After CORS, so that a browser may read the refusal. */
    static final int REQUEST_LIMITS = 290;

    /** After CORS, which answers a browser's preflight itself. */
    static final int OPTIONS = 285;

    static final int FULL_REALM_QUEUE = 280;
    static final int ACCEPT_SPACING = 270;

    private FilterOrder() {}
}
