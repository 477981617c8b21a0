package dev.guerdon.workbench;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Requests that a test holds back, as a slow connection would. */
final class Held {
    private final Page page;
    private final List<Route> waiting = new ArrayList<>();
    private boolean released;

    Held(Page page, Pattern url) {
        this.page = page;
        page.route(url, route -> {
            if (released) {
                route.fallback();
            } else {
                waiting.add(route);
            }
        });
    }

    /** Waits until the page has sent at least one. */
    Held awaitOne() {
        page.waitForCondition(() -> !waiting.isEmpty());
        return this;
    }

    /** Lets them go on in the order in which they were sent, and holds no more. */
    void release() {
        released = true;
        waiting.forEach(Route::fallback);
    }
}
