package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.guerdon.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A link or a reload shows what was on show, or says why it cannot. */
class LinksJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    private Locator xp() {
        return browser.page.locator(".result .figure strong").first();
    }

    @Test
    void aLinkWithNoDraftHoldsItsVersion() {
        String name = Shared.newRuleset("{}");
        browser.open("{ruleset: '%s'}", name);
        assertThat(xp()).containsText("14");
        String link = browser.page.url();
        Shared.admin()
                .with("If-Match", "*")
                .post("/v1/rulesets/" + name + "/versions", "{overrides: {xp: {minimumGain: 30}}}")
                .is(201);

        browser.startAfresh();
        browser.page.navigate(link);
        assertThat(xp()).containsText("14");
        browser.click("Open the latest");
        assertThat(xp()).containsText("30");
    }

    @Test
    void theNoticeOfAFaultyDraftSaysWhoseResultsAreOnShow() {
        browser.open("{page: 'rulesets'}");
        browser.field("Minimum gain").fill("30");
        browser.goTo("Experience");
        assertThat(xp()).containsText("30");
        browser.goTo("Rulesets");
        browser.field("Death loss").fill("much");
        browser.goTo("Experience");
        assertThat(browser.page.locator(".floating")).containsText("its last valid state");
        assertThat(xp()).containsText("30");

        browser.page.reload();
        assertThat(browser.page.locator(".floating")).containsText("those of default@1, without the draft");
        assertThat(xp()).containsText("14");
    }

    @Test
    void aLinkThatComparesWithAPrivateRulesetShowsItsOwnResultAndTheCause() {
        String name = Shared.newName();
        Shared.admin().post("/v1/rulesets", "{name: '%s'}", name).is(201);
        browser.open("{compareTo: '%s@1'}", name);

        assertThat(browser.page.locator("main")).containsText("Nothing is compared with " + name + "@1");
        assertThat(xp()).containsText("14");
        browser.useADesignersKey();
        assertThat(browser.choice("Compare with")).hasValue(name + "@1");
        assertThat(browser.page.locator(".notice")).hasCount(0);
        browser.sawRefusal(401);
    }
}
