package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.TestRealm;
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
        // Pink has a hue near 330, and violet one near 300.
        assertThat(name).hasCSS("color", Pattern.compile("oklch\\(\\S+ \\S+ (29|30)\\d\\b"));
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

        assertThat(browser.figure("Gold per kill")).hasText("5 gold");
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
    void whatOnlyTheDraftHasGivesTheDraftsResultMarkedAsNew() {
        browser.open(
                "{page: 'loot', loot: {monster: 'dummy', kills: 100}, overrides: %s}",
                TestRealm.dropping("item: 'tusk', min: 2"));
        assertThat(browser.panel("Exact odds"))
                .containsText("New Not in default@1, so there is nothing to compare with: Dummy.");
        assertThat(browser.figure("Items per kill")).hasText("2 items");
        browser.click("Simulate");
        assertThat(browser.figure("Longest dry streak")).hasText("100 kills");

        browser.open("""
                {page: 'loot', loot: {tab: 'builder', base: 'flail'}, overrides: {loot: {
                  items: {flail: {name: {en: 'Flail', fr: 'Fléau'}, type: 'weapon'}},
                  prefixes: {frost: {name: {en: 'Frost', fr: 'Givre'}, damage: 5}}}}}""");
        assertThat(browser.panel("Appraisal")).containsText("Flawless Flail of Poison +2");
        assertThat(browser.panel("Appraisal")).containsText("nothing to compare with: Flail.");
        browser.choice("Item").selectOption("dagger");
        assertThat(browser.named(AriaRole.GROUP, "Damage bonus")).containsText("default@1: 2 points");
        browser.choice("Prefix").selectOption("frost");
        assertThat(browser.figure("Damage bonus")).hasText("7 points");
        assertThat(browser.panel("Appraisal")).containsText("nothing to compare with: Frost");
    }

    @Test
    void aWantedItemThatOnlyTheDraftHasIsComparedWithNoChanceAtAll() {
        browser.open("""
                {page: 'loot', loot: {monster: 'slime', kills: 100}, overrides: {loot: {
                  items: {flail: {name: {en: 'Flail', fr: 'Fléau'}, type: 'weapon'}},
                  tables: {slime: {entries: {extra: {item: 'flail', chancePercent: 100}}}}}}}""");
        browser.choice("Wanted item").selectOption("flail");

        assertThat(browser.panel("Exact odds")).containsText("Wanted: Flail New");
        assertThat(browser.named(AriaRole.GROUP, "Chance of the wanted drop")).containsText("100%default@1: 0%");
        browser.click("Simulate");
        assertThat(browser.named(AriaRole.GROUP, "Wanted drops per kill")).containsText("default@1: 0 items");
    }

    @Test
    void everyFigureHasTheOtherSidesWithAUnitAndSaysWhenItMayBeLuck() {
        browser.open("""
                {page: 'loot', loot: {monster: 'slime', wanted: 'tusk', kills: 200},
                 overrides: {loot: {monsters: {slime: {minGold: 50, maxGold: 50}},
                   tables: {slime: {entries: {extra: {item: 'tusk', chancePercent: 1}}}}}}}""");

        assertThat(browser.named(AriaRole.GROUP, "Gold per kill")).containsText("50 golddefault@1: 5 gold · +45 gold");
        assertThat(browser.named(AriaRole.GROUP, "Chance of the wanted drop")).containsText("default@1: 0% · +1 point");
        assertThat(browser.panel("Exact odds").locator(".figure:not(:has(.other-side))"))
                .hasCount(0);
        browser.click("Simulate");
        Locator figures = browser.panel("Simulation").locator(".figure");
        assertThat(figures.locator(".other-side")).hasCount(4);
        assertThat(figures.first()).not().containsText("may be luck");
        assertThat(figures.nth(2)).containsText("may be luck");
    }

    @Test
    void aWantedItemIsNotHiddenByARarityAndNothingUncertainShowsAsCertain() {
        browser.open(
                "{page: 'loot', loot: {monster: 'dummy', minRarity: 'epicMagic'}, overrides: %s}",
                TestRealm.dropping("item: 'thickHide'", "item: 'dagger'")
                        .replaceFirst("chancePercent: 100", "chancePercent: 35")
                        .replaceFirst("chancePercent: 100", "chancePercent: 99.96"));

        browser.choice("Wanted item").selectOption("thickHide");
        assertThat(browser.figure("Chance of the wanted drop")).hasText("35%");
        browser.choice("Wanted item").selectOption("dagger");
        assertThat(browser.figure("Chance of the wanted drop")).hasText("99.96%");
        browser.choice("Lowest rarity").selectOption("legendary");
        assertThat(browser.named(AriaRole.GROUP, "Chance of the wanted drop")).containsText("0%99.96% at any rarity");
    }

    @Test
    void aSimulationRunsWithWhatIsOnShowOrNotAtAll() {
        browser.open("{page: 'loot', loot: {kills: 100}}");
        browser.field("Party size").clear();
        browser.field("Party size").pressSequentially("500");
        assertThat(browser.named(AriaRole.BUTTON, "Simulate")).isDisabled();

        browser.field("Party size").press("Backspace");
        browser.cut("/simulate/loot");
        browser.click("Simulate");
        browser.click("Try again");
        assertThat(browser.named(AriaRole.TABLE, "Shares").locator("tbody tr")).hasCount(50);

        browser.field("Kills").fill("1000000");
        Held ranges = browser.hold("/simulate/loot");
        browser.click("Simulate");
        ranges.awaitOne();
        browser.named(AriaRole.BUTTON, "Stop").dblclick();
        assertThat(browser.panel("Simulation")).containsText(", stopped");
    }

    @Test
    void theBuildersFormShowsWhatIsAppraised() {
        browser.open("{page: 'loot', loot: {tab: 'builder', prefixRoll: 99, property: 'runic'}}");
        Locator name = browser.page.locator(".card > .item b");
        assertThat(name).hasText("Flawless Runic Battle Axe of Poison +2");
        assertThat(browser.field("Prefix roll")).hasValue("13");

        browser.choice("Quality").selectOption("masterwork");
        browser.choice("Prefix").selectOption("sharp");
        assertThat(name).hasText("Masterwork Battle Axe of Sharpness +2");
        assertThat(browser.field("Forged property").or(browser.field("Prefix roll")))
                .hasCount(0);
    }
}
