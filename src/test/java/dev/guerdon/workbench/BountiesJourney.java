package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Flags on the map. */
class BountiesJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    private final KingdomMap map = new KingdomMap(browser);

    private Locator flags() {
        return browser.panel("Flags");
    }

    private void assertTreasury(String gold) {
        assertThat(browser.panel("Kingdom")).containsText("Treasury " + gold + " gold");
    }

    @Test
    void flagsArePlacedChosenCancelledAndRescuesPostedWithTheMouse() {
        browser.open("{page: 'bounties', overrides: {bounties: {pointerRadius: 5}}}");
        assertThat(browser.panel("Kingdom")).containsText("Draft of default@1");
        assertThat(browser.panel("Bounty 1")).containsText("would take it");

        browser.click("Kill");
        map.click(82, 53);
        browser.page
                .getByRole(AriaRole.DIALOG)
                .getByText("Bandit", new Locator.GetByTextOptions().setExact(true))
                .click();
        assertThat(flags()).containsText("6. Kill · Bandit");
        assertTreasury("850");
        assertThat(browser.panel("Bounty 6")).containsText("Would go with a reward of");

        map.click(79, 52, MouseButton.RIGHT, 1);
        assertThat(browser.page.getByRole(AriaRole.DIALOG)).containsText("Refund: 200");
        browser.click("Cancel the flag");
        assertTreasury("1,050");

        map.click(56, 60, MouseButton.LEFT, 2);
        assertThat(flags()).containsText("7. Rescue · Tax collector");
        assertTreasury("850");
        map.click(10, 10);
        assertThat(browser.page.getByRole(AriaRole.DIALOG)).containsText("nothing here takes this flag");
    }

    @Test
    void theKeyboardDoesTheSame() {
        browser.open("{page: 'bounties', bounties: {tool: 'explore', tick: 8}}");

        map.element().press("Shift+ArrowUp");
        assertThat(browser.page.locator("#aim")).containsText("Explore (55, 30) · costs 200");
        map.element().press("Enter");
        assertThat(flags()).containsText("6. Explore (55, 30) open");

        map.element().press("Delete");
        assertThat(browser.named(AriaRole.BUTTON, "Cancel the flag")).isFocused();
        browser.page.keyboard().press("Enter");
        assertThat(browser.panel("Bounty 6")).containsText("At tick 8: cancelled");
        assertThat(map.element()).isFocused();
    }

    @Test
    void flagsOutliveAChangeOfWorldAndAreMovedRemovedAndBroughtBack() {
        browser.open("{page: 'bounties', bounties: {tool: 'explore'}}");
        map.click(60, 20);
        assertThat(flags()).containsText("6. Explore (60, 20)");

        browser.choice("World").selectOption("siege");
        assertThat(flags()).not().containsText("(60, 20)");
        browser.choice("World").selectOption("frontier");
        flags().getByText("6. Explore (60, 20)").click();
        assertTreasury("850");

        browser.click("Move");
        map.click(62, 40);
        assertThat(flags()).containsText("6. Explore (62, 40)");
        browser.click("Remove");
        assertThat(flags()).not().containsText("6.");
        browser.page.goBack();
        assertThat(flags()).containsText("6. Explore (62, 40)");
    }

    @Test
    void aFlagIsRaisedAtTheTickOnShowUntilTheTreasuryRunsOut() {
        browser.open("{page: 'bounties', bounties: {tick: 8}}");
        assertTreasury("1,050");

        browser.click("+100");
        assertTreasury("950");
        browser.click("+500");
        assertTreasury("450");
        assertThat(browser.panel("Bounty 1")).containsText("Tick 8: raise by 500 gold");
        assertThat(flags()).containsText("(70, 34) open · 800 gold");

        browser.click("+500");
        assertThat(browser.page.getByRole(AriaRole.DIALOG)).containsText("the treasury has only 450 gold");
        browser.click("Close");
        browser.field("Time").fill("0");
        assertThat(flags()).containsText("(70, 34) open · 200 gold");
    }

    @Test
    void nothingActsOnALateAnswerOrAnInvalidReward() {
        browser.open("{page: 'bounties', bounties: {tool: 'kill'}}");
        Locator aim = browser.page.locator("#aim");
        map.pointAt(56, 33);
        assertThat(aim).containsText("costs 200 gold · Wolf");

        Held preview = browser.hold("/kingdom/inspection");
        map.pointAt(56, 48);
        preview.awaitOne();
        assertThat(aim).hasText("Kill (56, 48) · …");
        preview.release();
        assertThat(aim).containsText("Boar");

        browser.field("Reward").fill("250.5");
        map.click(56, 33);
        assertThat(browser.panel("Kingdom").getByText("A whole number from 1 to"))
                .isVisible();
        browser.field("Reward").fill("300");
        map.click(56, 33);
        assertTreasury("750");
        assertThat(flags()).not().containsText("7.");
    }

    @Test
    void aTapShowsTheCostBeforeAnyGoldIsSpent() {
        browser.startOnAPhone();
        browser.open("{page: 'bounties', bounties: {tool: 'explore'}}");

        map.tap(30, 15);
        assertThat(browser.page.getByRole(AriaRole.DIALOG)).containsText("It costs 200 gold");
        assertTreasury("1,050");
        browser.click("Place the flag");
        assertTreasury("850");
    }
}
