package dev.guerdon.workbench;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.MouseButton;
import java.util.List;

/** Points at the tiles of the map on the bounties' page. */
final class KingdomMap {
    private record Pixel(double x, double y) {}

    private final Visitor browser;

    KingdomMap(Visitor browser) {
        this.browser = browser;
    }

    Locator element() {
        return browser.named(AriaRole.APPLICATION, "Map");
    }

    private Pixel pixelOf(int x, int y) {
        element().scrollIntoViewIfNeeded();
        List<?> point = (List<?>) element()
                .evaluate(
                        "(map, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(map.getScreenCTM()); return [at.x, at.y]; }",
                        List.of(x, y));
        return new Pixel(((Number) point.get(0)).doubleValue(), ((Number) point.get(1)).doubleValue());
    }

    void pointAt(int x, int y) {
        Pixel pixel = pixelOf(x, y);
        browser.page.mouse().move(pixel.x(), pixel.y());
    }

    void click(int x, int y) {
        click(x, y, MouseButton.LEFT, 1);
    }

    void click(int x, int y, MouseButton button, int times) {
        Pixel pixel = pixelOf(x, y);
        browser.page
                .mouse()
                .click(
                        pixel.x(),
                        pixel.y(),
                        new Mouse.ClickOptions().setButton(button).setClickCount(times));
    }

    void tap(int x, int y) {
        Pixel pixel = pixelOf(x, y);
        browser.page.touchscreen().tap(pixel.x(), pixel.y());
    }
}
