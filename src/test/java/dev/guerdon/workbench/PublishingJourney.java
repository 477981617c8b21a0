package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What is published is what the page promised, however slow the connection and whoever else publishes. */
class PublishingJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    private final String name = Shared.newRuleset("{}");
    private final String versions = "/v1/rulesets/" + name + "/versions";

    private void review(String overrides) {
        browser.open("{page: 'rulesets', rulesets: {tab: 'review'}, ruleset: '%s', overrides: %s}", name, overrides);
        browser.useADesignersKey();
    }

    private void someoneElsePublishes(String overrides) {
        Shared.admin()
                .with("If-Match", "*")
                .post(versions, "{overrides: %s}", overrides)
                .is(201);
    }

    private Answer latest() {
        return Shared.admin().get("/v1/rulesets/" + name);
    }

    private void assertPublished(int version) {
        assertThat(browser.page.locator("main")).containsText(name + "@" + version + " is published.");
    }

    @Test
    void editsMadeWhileAPublishIsOnItsWayBecomeADraftOfTheNewVersion() {
        review("{xp: {minimumGain: 5, objectGain: 3}}");
        Held publish = browser.hold(versions + "$");
        browser.click("Publish to " + name);
        publish.awaitOne();
        browser.click("Tables");
        browser.field("Minimum gain").fill("1");
        browser.field("Death loss").fill("20");
        publish.release();

        assertThat(browser.choice("Version")).hasValue(name + "@2");
        assertThat(browser.field("Death loss")).isFocused();
        latest().has("{rules: {xp: {minimumGain: 5, objectGain: 3}}}");
        browser.click("Review and publish");
        assertThat(browser.panel("Publish")).containsText("Your later edits are a draft of it.");
        browser.click("Publish to " + name);
        assertPublished(3);
        latest().has("{rules: {xp: {minimumGain: 1, objectGain: 3, deathLoss: 20}}}");
    }

    @Test
    void aConflictingPublishLosesNobodysEditsAndBlendsNoRows() {
        String entry = "loot: {tables: {legends: {entries: {bonus: %s}}}}";
        review("{xp: {deathLoss: 20, races: {imp: {xpValuePercent: 60}}}, %s}"
                .formatted(entry.formatted("{item: 'tusk', weight: 1}")));
        someoneElsePublishes("{xp: {objectGain: 3, deathLoss: 30, races: {imp: null}}, %s}"
                .formatted(entry.formatted("{item: 'ironOre', weight: 2, min: 5, max: 9}")));

        browser.click("Publish to " + name);
        assertThat(browser.panel("Publish").locator("b")).containsText("Death loss");
        assertThat(browser.panel("Publish").locator("b")).containsText("bonus. Yours would win.");
        browser.sawRefusal(412);
        browser.click("Move my draft onto " + name + "@2");
        browser.click("Publish to " + name);

        assertPublished(3);
        Answer published = latest().has(
                        "{rules: {xp: {objectGain: 3, deathLoss: 20, races: {imp: {birthActionPoints: 2, xpValuePercent: 60}}}}}");
        assertThat(published.at("/rules/loot/tables/legends/entries/bonus"))
                .isEqualTo(json("{item: 'tusk', weight: 1, min: 1}"));
    }

    @Test
    void aPublishWhoseAnswerIsLostIsFoundByTryingAgain() {
        review("{xp: {minimumGain: 5}}");
        browser.cut(versions + "$");
        browser.click("Publish to " + name);
        browser.click("Try again");

        assertPublished(2);
        browser.sawRefusal(412);
        assertThat(browser.named(AriaRole.BUTTON, "Publish to " + name)).isDisabled();
        latest().has("{version: 2}");
    }

    @Test
    void editsMadeAfterALostAnswerAreNoConflictWithOneself() {
        review("{xp: {minimumGain: 5}}");
        browser.cut(versions + "$");
        browser.click("Publish to " + name);
        assertThat(browser.named(AriaRole.BUTTON, "Try again")).isVisible();
        browser.click("Tables");
        browser.field("Minimum gain").fill("6");
        browser.click("Review and publish");
        browser.click("Publish to " + name);

        assertThat(browser.panel("Publish")).containsText(name + "@2 is published. Your later edits are a draft");
        browser.sawRefusal(412);
        assertThat(browser.named(AriaRole.TABLE, "Differences").locator("td")).hasText(new String[] {"5", "6"});
    }

    @Test
    void withANewNameTheHighlightedButtonMakesThatRulesetEvenIfItsAnswerIsLost() {
        review("{xp: {minimumGain: 5}}");
        browser.field("To make a new, private ruleset instead, name it").fill(name + "-copy");
        browser.cut("/v1/rulesets$");
        browser.panel("Publish").locator("button.primary").click();
        browser.click("Try again");

        assertThat(browser.panel("Publish")).containsText(name + "-copy@1 is published.");
        browser.sawRefusal(409);
        Shared.admin().get("/v1/rulesets/" + name + "-copy").has("{rules: {xp: {minimumGain: 5}}}");
        latest().has("{version: 1}");
    }

    @Test
    void aPublishOrARollBackThatReachesLiveRealmsAsksFirst() {
        review("{xp: {minimumGain: 5}}");
        assertThat(browser.named(AriaRole.BUTTON, "Publish to " + name)).isEnabled();
        String realm = name + "-live";
        Shared.admin().put("/v1/realms/" + realm, "{ruleset: '%s'}", name).is(200);

        browser.named(AriaRole.BUTTON, "Publish to " + name).dblclick();
        assertThat(browser.page.getByRole(AriaRole.DIALOG)).containsText("Live realms that this reaches: " + realm);
        browser.confirm("Not now");
        assertThat(browser.named(AriaRole.BUTTON, "Publish to " + name)).isEnabled();
        latest().has("{version: 1}");
        browser.click("Publish to " + name);
        browser.confirm("Publish now");
        assertPublished(2);

        browser.click("History");
        browser.click(name + "@1");
        browser.click("Français");
        browser.click("Revenir à cette version");
        assertThat(browser.page.getByRole(AriaRole.DIALOG)).containsText("Mondes en production concernés : " + realm);
    }

    @Test
    void aRefusedRollBackShowsTheRefusalAlone() {
        someoneElsePublishes("{xp: {minimumGain: 5}}");
        browser.open("{page: 'rulesets', rulesets: {tab: 'history', version: 1}, ruleset: '%s'}", name);
        browser.useADesignersKey();
        browser.click("Roll back to this version");
        browser.confirm("Roll back");
        assertPublished(3);

        browser.click(name + "@2");
        browser.click("Roll back to this version");
        someoneElsePublishes("{xp: {minimumGain: 7}}");
        browser.confirm("Roll back");

        assertThat(browser.page.getByRole(AriaRole.ALERT)).containsText(name + "@4");
        browser.sawRefusal(412);
        browser.click(name + "@3");
        assertThat(browser.page.locator(".notice.success")).hasCount(0);
        latest().has("{version: 4}");
    }
}
