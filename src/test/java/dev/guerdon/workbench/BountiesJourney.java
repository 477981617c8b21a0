package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.MouseButton;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BountiesJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    private Mouse pointAt(int x, int y) {
        List<?> point = (List<?>) browser.named(AriaRole.APPLICATION, "Map")
                .evaluate(
                        "(map, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(map.getScreenCTM()); return [at.x, at.y]; }",
                        List.of(x, y));
        browser.page.mouse().move(((Number) point.get(0)).doubleValue(), ((Number) point.get(1)).doubleValue());
        return browser.page.mouse();
    }

    private void click(int x, int y, MouseButton button, int times) {
        Mouse mouse = pointAt(x, y);
        for (int count = 1; count <= times; count++) {
            mouse.down(new Mouse.DownOptions().setButton(button).setClickCount(count));
            mouse.up(new Mouse.UpOptions().setButton(button).setClickCount(count));
        }
    }

    @Test
    void flagsArePlacedChosenCancelledAndRescuesPostedWithTheMouse() {
        browser.open("{page: 'bounties', overrides: {bounties: {pointerRadius: 5}}}");
        assertThat(browser.panel("Kingdom")).containsText("Draft of default@1");
        assertThat(browser.panel("Bounty 1")).containsText("would take it");

        browser.click("Kill");
        pointAt(56, 33);
        assertThat(browser.page.locator("#aim")).containsText("costs 200 · wolf");
        click(82, 53, MouseButton.LEFT, 1);
        browser.click("bandit");
        assertThat(browser.panel("Flags")).containsText("6. Kill bandit");
        assertThat(browser.panel("Kingdom")).containsText("Treasury 850");
        assertThat(browser.panel("Bounty 6")).containsText("Would go with a reward of");

        click(79, 52, MouseButton.RIGHT, 1);
        assertThat(browser.page.getByRole(AriaRole.DIALOG)).containsText("Refund: 200");
        browser.click("Cancel the flag");
        assertThat(browser.panel("Kingdom")).containsText("Treasury 1,050");

        click(56, 60, MouseButton.LEFT, 2);
        assertThat(browser.panel("Flags")).containsText("7. Rescue taxCollector");
        click(10, 10, MouseButton.LEFT, 1);
        assertThat(browser.page.getByRole(AriaRole.DIALOG)).containsText("nothing here takes this flag");
    }

    @Test
    void theKeyboardDoesTheSame() {
        browser.open("{page: 'bounties', bounties: {tool: 'explore', tick: 8}}");
        Locator map = browser.named(AriaRole.APPLICATION, "Map");

        map.press("Shift+ArrowUp");
        assertThat(browser.page.locator("#aim")).containsText("Explore (55, 30) · costs 200");
        map.press("Enter");
        assertThat(browser.panel("Flags")).containsText("6. Explore (55, 30)");
        map.press("Delete");
        assertThat(browser.named(AriaRole.BUTTON, "Cancel the flag")).isFocused();
        browser.page.keyboard().press("Enter");
        assertThat(browser.panel("Bounty 6")).containsText("At tick 8: cancelled");
        assertThat(map).isFocused();
    }

    @Test
    void aRunIsPlayedPausedScrubbedAndRepeated() {
        browser.open("{page: 'bounties', bounties: {runs: 25}}");

        browser.click("Play");
        assertThat(browser.page.locator(".clock")).not().containsText("tick 0 /");
        browser.click("Pause");
        browser.field("Time").fill("5");
        assertThat(browser.page.locator(".clock")).containsText("tick 20 /");
        assertThat(browser.panel("Bounty 1")).containsText("on its way");
        browser.field("Time").press("End");
        assertThat(browser.panel("Bounty 1")).containsText("completed");

        browser.click("Simulate");
        assertThat(browser.panel("Many runs")).containsText("25 / 25");
        assertThat(browser.panel("Many runs").locator("tbody tr")).hasCount(5);
    }
}
