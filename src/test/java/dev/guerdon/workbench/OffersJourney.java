package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.TestRealm;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OffersJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    private Locator offerTables() {
        return browser.named(AriaRole.NAVIGATION, "Tables")
                .getByRole(AriaRole.BUTTON)
                .filter(new Locator.FilterOptions().setHasText("Offer"));
    }

    @Test
    void aGamesFirstOfferIsAddedWarnedOfLimitedPublishedAndBought() {
        TestRealm realm = TestRealm.withLoot("{items: {arrow: {name: {en: 'Arrow'}, stack: 99}}}", 1, false);
        browser.open("{page: 'rulesets'}");
        browser.useADesignersKey();
        browser.open("{page: 'rulesets', ruleset: '%s'}", realm.id());

        assertThat(offerTables()).hasText(new String[] {"Offers"});
        browser.click("Offers");
        browser.field("New row: Offer").fill("quiver");
        browser.click("Add a row");
        browser.field("quiver, Name · English").fill("Full quiver");
        browser.field("quiver, Cost · Gold").fill("10");
        browser.field("quiver, Reward · Gold").fill("12");
        assertThat(offerTables()).containsText(new String[] {"Offers", "Offer cost items", "Offer reward items"});
        assertThat(offerTables()).hasCount(3);
        browser.click("Offer reward items");
        browser.field("New row: Offer").fill("quiver");
        browser.field("New row: Item").fill("arrow");
        browser.click("Add a row");
        browser.field("quiver, arrow, Quantity").fill("20");

        browser.click("Review and publish");
        Locator differences = browser.panel("Differences from " + realm.id() + "@1");
        assertThat(differences).containsText("Offers › Full quiver has no limit, and yields more than it costs");
        browser.click("Tables");
        offerTables().first().click();
        assertThat(browser.panel("Offers")).containsText("Reward: Arrow ×20");
        browser.field("quiver, Limit · Count").fill("2");
        browser.choice("quiver, Limit · Per").selectOption("day");
        browser.click("Review and publish");
        assertThat(browser.panel("Impact")).containsText("Full quiver: limit");
        assertThat(browser.panel("Impact")).containsText("Full quiver: Arrow in its reward");
        assertThat(differences).not().containsText("has no limit");
        browser.click("Publish to " + realm.id());
        browser.confirm("Publish now");
        assertThat(browser.panel("Publish")).containsText("@2 is published");

        realm.post("/characters/a/grants", "{gold: 10}").is(200);
        realm.post("/characters/a/purchases", "{offer: 'quiver'}").has("{remaining: 1, balances: {gold: 12}}");

        browser.click("Tables");
        browser.panel("Offers").getByText("Offer cost items").click();
        browser.field("New row: Offer").fill("quiver");
        browser.field("New row: Item").fill("arrow");
        browser.click("Add a row");
        assertThat(browser.named(AriaRole.BUTTON, "Draft · 1")).isVisible();
        browser.click("Remove quiver, arrow");
        assertThat(browser.named(AriaRole.BUTTON, "Draft · 1")).hasCount(0);

        offerTables().first().click();
        assertThat(browser.field("quiver, Players may buy it")).isVisible();
        Path sheet = browser.page.waitForDownload(() -> browser.click("Export")).path();
        browser.field("Import").setInputFiles(sheet);
        assertThat(browser.panel("File to import")).containsText("Changes to the draft: 0");
    }
}
