package dev.guerdon.workbench;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Shared;
import java.io.File;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A fresh Chromium profile for each test. A test fails on any console error, and on any request that leaves the service. */
final class Visitor implements BeforeEachCallback, AfterEachCallback {
    private static final int PATIENCE_MS = Integer.getInteger("test.patience", 30_000);
    private static final Browser CHROMIUM = launch();

    private final List<String> errors = new ArrayList<>();
    private BrowserContext profile;
    Page page;

    private static Browser launch() {
        // The headless shell comes first, since it opens a profile with much less work.
        Path program = Stream.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Install Chromium, and put it on the PATH"));
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(List.of("--disable-gpu")));
    }

    private static String home() {
        return "http://127.0.0.1:" + Shared.FIRST.port() + "/";
    }

    @Override
    public void beforeEach(ExtensionContext test) {
        startAfresh();
    }

    /** As another person would, with nothing stored. */
    void startAfresh() {
        start(new Browser.NewContextOptions().setViewportSize(1366, 900));
    }

    void startOnAPhone() {
        start(new Browser.NewContextOptions().setViewportSize(390, 844).setHasTouch(true));
    }

    private void start(Browser.NewContextOptions device) {
        if (profile != null) {
            profile.close();
        }
        profile = CHROMIUM.newContext(device.setLocale("en-GB"));
        profile.setDefaultTimeout(PATIENCE_MS);
        page = profile.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            // Chromium logs a connection that the test has cut.
            if (message.type().equals("error") && !message.text().contains("ERR_CONNECTION_RESET")) {
                errors.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(home())) {
                errors.add("Loaded " + request.url());
            }
        });
    }

    @Override
    public void afterEach(ExtensionContext test) {
        profile.close();
        assertThat(errors).isEmpty();
    }

    /** Chromium itself logs every refused request. A test that provokes one accounts for it here. */
    void sawRefusal(int status) {
        page.waitForCondition(
                () -> errors.removeIf(error -> error.contains("the server responded with a status of " + status)));
    }

    /**
     * Holds back the requests to a path, such as {@code /v1/loot/odds}, until they are released. The path is a regular
     * expression.
     */
    Held hold(String path) {
        return new Held(page, urlOf(path));
    }

    /** The next request to the path reaches the service, but its answer is lost. Returns the request, once it is sent. */
    List<Request> cut(String path) {
        List<Request> sent = new ArrayList<>();
        page.route(
                urlOf(path),
                route -> {
                    route.fetch();
                    route.abort("connectionreset");
                    sent.add(route.request());
                },
                new Page.RouteOptions().setTimes(1));
        return sent;
    }

    private static Pattern urlOf(String path) {
        return Pattern.compile(path + "(\\?.*)?$");
    }

    void open() {
        page.navigate(home());
    }

    void open(String view, Object... holes) {
        page.navigate(home() + "#"
                + URLEncoder.encode(json(view, holes).toString(), UTF_8).replace("+", "%20"));
    }

    void useADesignersKey() {
        useKey(Shared.admin()
                .post("/v1/keys", "{name: 'designer', role: 'designer'}")
                .text("/key"));
    }

    void useKey(String key) {
        click("Key");
        field("API key").fill(key);
        field("API key").press("Enter");
        named(AriaRole.BUTTON, "Key in use").waitFor();
    }

    Locator named(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator panel(String title) {
        return named(AriaRole.REGION, title);
    }

    Locator figure(String label) {
        return named(AriaRole.GROUP, label).locator("strong");
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true))
                .and(page.locator("input, select"));
    }

    Locator choice(String label) {
        return named(AriaRole.COMBOBOX, label);
    }

    void click(String button) {
        named(AriaRole.BUTTON, button).first().click();
    }

    /** Accepts the question of a dialog. */
    void confirm(String verb) {
        page.getByRole(AriaRole.DIALOG)
                .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(verb))
                .click();
    }

    /** Waits until the page has drawn the answer to every question that it asked. */
    void waitUntilAnswered() {
        page.locator("body:has(main .panel, main .empty):not(:has([aria-busy=true]))")
                .waitFor();
    }

    void goTo(String pageName) {
        named(AriaRole.LINK, pageName).click();
    }
}
