package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Shared;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ExperienceJourney {
    private static final String ACTOR_XP = "Actor's XP / IP";

    @RegisterExtension
    final Visitor browser = new Visitor();

    @Test
    void itOpensWorkedOutAndFollowsWhatIsTyped() {
        browser.open();

        assertThat(browser.figure(ACTOR_XP)).hasText("14");
        assertThat(browser.panel("Result")).containsText("default@1");
        assertThat(browser.panel("Result")).containsText("0 is below the minimum gain");
        assertThat(browser.page.locator("table.heat td[aria-current]")).hasText(Pattern.compile("14\\s*/1 floor"));
        assertThat(browser.panel("Action points").locator("canvas")).isVisible();

        browser.field("Level").last().fill("9");
        assertThat(browser.figure(ACTOR_XP)).hasText("20");
        browser.field("Level").last().fill("0");
        assertThat(browser.page.getByText("A whole number from 1 to 1,000,000").last())
                .isVisible();

        browser.field("Reference action points").fill("3");
        assertThat(browser.figure(ACTOR_XP)).hasText("26");
        assertThat(browser.named(AriaRole.GROUP, ACTOR_XP)).containsText("+6 · default@1: 20");
        assertThat(browser.page.locator("table.heat td[aria-current]")).containsText("26");

        browser.click("Français");
        assertThat(browser.panel("Résultat")).containsText("Brouillon de default@1");
        assertThat(browser.panel("Résultat")).not().containsText("The base amount");
        assertThat(browser.page.locator("html")).hasAttribute("lang", "fr");
    }

    @Test
    void aDraftSurvivesAReloadAndANewVisitAndALinkReproducesTheView() {
        browser.open();
        browser.field("Minimum gain").fill("30");
        browser.choice("Action").selectOption("sprint");
        browser.page.reload();
        assertThat(browser.figure(ACTOR_XP)).hasText("30 floor");
        String link = browser.page.url();

        browser.open("{ruleset: 'default@1', overrides: {xp: {deathLoss: 1}}}");
        browser.field("Death loss").fill("2");
        browser.open();
        assertThat(browser.field("Death loss")).hasValue("2");
        browser.goTo("Rulesets");
        browser.click("History");
        browser.click("Open");
        browser.goTo("Experience");
        assertThat(browser.field("Minimum gain")).hasValue("30");

        browser.startAfresh();
        browser.page.navigate(link);
        assertThat(browser.choice("Action")).hasValue("sprint");
        assertThat(browser.figure(ACTOR_XP)).hasText("30 floor");
    }

    @Test
    void neitherGoingBackNorLookingAtAnotherRulesetLosesAnEdit() {
        String other = Shared.newRuleset("{}") + "@1";
        browser.open();
        browser.goTo("Rulesets");
        browser.field("Minimum gain").fill("30");

        browser.page.goBack();
        assertThat(browser.figure(ACTOR_XP)).hasText("30 floor");
        browser.choice("Ruleset").selectOption(other);
        assertThat(browser.figure(ACTOR_XP)).hasText("14");
        browser.choice("Ruleset").selectOption("default@1");
        assertThat(browser.figure(ACTOR_XP)).hasText("30 floor");
    }

    @Test
    void aLinkWithFaultsNeverShowsAnotherDraftsNumbers() {
        browser.open("{overrides: {xp: {minimumGain: 30}}}");
        assertThat(browser.figure(ACTOR_XP)).hasText("30 floor");

        browser.open("{overrides: {xp: {minimumGain: -1}}}");
        assertThat(browser.page.locator("main")).containsText("Faults in the draft: 1.");
        assertThat(browser.figure(ACTOR_XP)).hasText("14");
    }

    @Test
    void aRaceThatOnlyTheDraftHasGivesTheDraftsResultMarkedAsNew() {
        browser.open("{overrides: {xp: {races: {elf: {birthActionPoints: 1, xpValuePercent: 100}}}}}");
        browser.choice("Race").first().selectOption("elf");

        assertThat(browser.panel("Result")).containsText("nothing to compare with: elf.");
        assertThat(browser.figure(ACTOR_XP)).hasText("14");
        assertThat(browser.panel("Action points").locator("canvas")).isVisible();
        browser.click("Progression");
        assertThat(browser.named(AriaRole.TABLE, "Races")).containsText("elf New");
        browser.choice("Target’s race").selectOption("elf");
        assertThat(browser.panel("Progression")).containsText("nothing to compare with: elf.");
    }

    @Test
    void aProgressionIsChartedBesideThePublishedRules() {
        browser.open("{experience: {tab: 'progression'}, progression: {race: 'angel', runs: 20}}");
        browser.click("Remove action 1");
        browser.field("Deaths in 100 cycles").fill("0");

        // Each cycle is a turn, for 1, and two sprints.
        assertThat(browser.figure("Mean XP at the end")).hasText("900 XP");
        browser.field("Minimum gain").fill("5");
        assertThat(browser.named(AriaRole.GROUP, "Mean XP at the end")).containsText("default@1: 900 XP · +");
        assertThat(browser.panel("Progression").getByRole(AriaRole.IMG))
                .hasAttribute("aria-label", Pattern.compile("Draft of default@1: .* default@1: 5 45;.*100 900$"));

        browser.field("XP to level up").fill("400");
        assertThat(browser.named(AriaRole.GROUP, "Mean level at the end")).containsText("default@1: 3");
        browser.click("Add an action");
        browser.field("Target’s level gap").fill("-3");
        browser.page.reload();
        assertThat(browser.field("Target’s level gap")).hasValue("-3");
    }

    @Test
    void noPageOverflowsAPhoneAndEveryControlHasAName() {
        browser.page.setViewportSize(360, 740);
        browser.open();
        browser.click("Français");
        Map<String, String> lastToLoad =
                Map.of("Expérience", "canvas", "Butin", "canvas", "Primes", ".list .entry", "Règles", "table.editor");
        lastToLoad.forEach((name, selector) -> {
            browser.goTo(name);
            assertThat(browser.page.locator(selector).first()).isVisible();

            assertEquals(360, browser.page.evaluate("document.documentElement.scrollWidth"), name);
            assertThat(browser.page.locator("main :is(input, select):not([aria-label], label *)"))
                    .hasCount(0);
        });
    }

    @Test
    void aServiceThatDoesNotAnswerIsSaidInWords() {
        browser.page.route("**/v1/simulate", route -> route.fulfill(new Route.FulfillOptions().setStatus(502)));
        browser.open();

        assertThat(browser.panel("Result")).containsText("The service does not answer");
        browser.sawRefusal(502);
        browser.page.unrouteAll();
        browser.click("Try again");
        assertThat(browser.figure(ACTOR_XP)).hasText("14");
    }
}
