package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.guerdon.testing.Json.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LootJourney {
    private static final String HTML = "<img src=x onerror=alert(1)><i>Axe</i>";

    @RegisterExtension
    final Visitor browser = new Visitor();

    @Test
    void anItemIsBuiltWithItsColouredNameAndHtmlInItStaysText() {
        browser.open(
                "{page: 'loot', loot: {tab: 'builder'}, overrides: {loot: {items: {battleAxe: {name: {en: '%s'}}}}}}",
                HTML);
        Locator name = browser.page.locator(".card > .item b");

        assertThat(name).hasText("Flawless " + HTML + " of Poison +2");
        assertThat(name).hasCSS("--rarity", "purple");
        assertThat(browser.page.locator("main img, main i")).hasCount(0);
        browser.field("Prefix roll").fill("3");
        assertThat(name).hasCSS("--rarity", "green");
        assertThat(browser.page.locator(".card > .item small")).hasText("Magic");
        assertThat(browser.panel("Where it drops")).containsText("Ettin");
    }

    @Test
    void oddsAreChartedAndALongSimulationShowsProgressAndStops() {
        browser.open("{page: 'loot'}");
        browser.choice("Monster").selectOption("slime");

        assertThat(browser.figure("Gold per kill")).hasText("5");
        assertThat(browser.panel("Exact odds").locator("canvas")).hasCount(2);
        browser.field("Kills").fill("250000");
        browser.click("Simulate");
        assertThat(browser.panel("Simulation")).containsText("250,000 / 250,000");
        assertThat(browser.panel("Simulation").locator("canvas")).hasCount(2);

        browser.field("Kills").fill("1000000000");
        browser.click("Simulate");
        assertThat(browser.panel("Simulation")).containsText(Pattern.compile("00,000\\s+/\\s+1,000,000,000"));
        browser.click("Stop");
        assertThat(browser.panel("Simulation")).containsText(", stopped");
        assertThat(browser.figure("Longest dry streak")).isVisible();
    }

    @Test
    void aSandboxGoesFromAKillToTheForge() {
        ObjectNode overrides =
                (ObjectNode) json(TestRealm.dropping("item: 'longSword', guaranteed: true", "item: 'tusk'"));
        overrides
                .withObjectProperty("loot")
                .put("lootListCapacity", 30)
                .put("voteSeconds", 600)
                .withObject("/qualities/masterwork/forge")
                .put("seconds", 0);
        browser.open(
                "{page: 'loot', ruleset: '%s', loot: {tab: 'sandbox', monster: 'dummy'}}",
                Shared.newRuleset(overrides.toString()));
        assertThat(browser.panel("Sandbox")).containsText("takes a designer's key");
        browser.useADesignersKey();
        browser.click("New sandbox");

        browser.click("Kill one");
        for (String ballot : List.of("ada: Need", "bo: Pass", "cy: Greed")) {
            browser.click(ballot);
        }
        browser.click("ada picks up");
        assertThat(browser.panel("Bag")).containsText("Tusk");
        browser.panel("Loot list").getByText("Long Sword").click();
        browser.click("Grant gold and materials");
        browser.click("Forge quality");
        browser.panel("Forge").getByText("Collect").click();
        assertThat(browser.panel("Bag")).containsText("Masterwork Long Sword");

        browser.click("Deposit samples");
        assertThat(browser.panel("Mail").locator("li")).hasCount(10);
        browser.choice("Sort by").selectOption("name");
        browser.click("Next");
        assertThat(browser.panel("Loot list").locator("li")).hasCount(14);
        browser.field("Search").fill("battle");
        assertThat(browser.panel("Loot list").locator("li")).hasText(new Pattern[] {Pattern.compile("Battle Axe")});
        browser.panel("Mail").getByText("Collect").first().click();
        assertThat(browser.panel("Mail").locator("li")).hasCount(9);

        browser.field("Pick up automatically").check();
        browser.click("Kill one");
        assertThat(browser.panel("Votes")).containsText("Long Sword");
        browser.page.reload();
        assertThat(browser.field("Pick up automatically")).isChecked();
    }
}
