package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.Starters;
import dev.guerdon.testing.TestRealm;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LevelsJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    private void start(String starter) {
        browser.open("{page: 'rulesets', rulesets: {tab: 'start'}}");
        browser.useADesignersKey();
        browser.field("Name of the ruleset").fill(Shared.newName());
        browser.choice("Start from").selectOption(starter);
        browser.click("Create it");
        browser.panel("Items").waitFor();
    }

    private Locator chart(String title) {
        return browser.page.getByRole(AriaRole.IMG, new Page.GetByRoleOptions().setName(title + "."));
    }

    @Test
    void aDesignerChangesACurveAndAnAwardAndSeesTheirEffects() {
        start("rpg");
        browser.goTo("Levels");
        browser.field("xp, Step").fill("100 * level");
        assertThat(chart("Total XP by level"))
                .hasAttribute("aria-label", Pattern.compile("1 0; 2 100; 3 300;.*1 0; 2 40; 3 153;"));
        browser.choice("Monster").selectOption("wolf");
        assertThat(chart("Kills to reach each level")).hasAttribute("aria-label", Pattern.compile(": 2 2; 3 4;"));

        browser.click("Awards");
        browser.panel("Steps").waitFor();
        browser.choice("Monster").selectOption("wolf");
        assertThat(browser.panel("Steps").locator("output").first()).hasText("60 / 1 = 60");
        Locator formula = browser.field("hunting, formula of step 1");
        formula.fill("monster.xp / partySise");
        assertThat(browser.panel("Steps").locator(".step-formula .fault")).containsText("partySize");
        assertThat(browser.panel("Steps").locator("output").first()).isEmpty();
        formula.fill("2 * monster.xp / partySize");
        assertThat(browser.figure("Hero")).hasText("150 XP");

        browser.goTo("Rulesets");
        browser.click("Review and publish");
        assertThat(browser.named(AriaRole.TABLE, "Differences")).containsText("share = 2 * monster.xp / partySize");
        assertThat(browser.panel("Impact")).containsText("Drake: XP of the award hunting");
    }

    @Test
    void aGachaShowsItsChanceByTryAndItsPublishedOdds() {
        start("gacha");
        browser.goTo("Loot");

        assertThat(browser.figure("Draws at worst")).containsText("70");
        assertThat(chart("Chance of this try, after misses (%)"))
                .hasAttribute("aria-label", Pattern.compile("With pity: 1 1;.* 50 5;.*Without pity: 1 1;.* 50 1;"));
        assertThat(browser.panel("Published odds")).containsText("A prize among Aurora, Comet: certain on try 70");

        Page players = browser.page.waitForPopup(
                () -> browser.named(AriaRole.LINK, "Open the players’ page").click());
        assertThat(players.getByRole(AriaRole.ROW, new Page.GetByRoleOptions().setName("Comet")))
                .containsText("0.5%");
    }

    @Test
    void boostsGoOutToAWorkbookAndComeBackAfterAPreview() {
        TestRealm realm = TestRealm.of(1, "{}");
        realm.put("/modifiers/weekend", "{from: '2030-03-08T18:00:00Z', xpPercent: 200}")
                .is(200);
        browser.open("{page: 'realms', realms: {realm: '%s', tab: 'boosts'}}", realm.id());
        browser.useKey(Service.ADMIN_KEY);
        Path sheet = browser.page.waitForDownload(() -> browser.click("Export")).path();
        realm.put("/modifiers/weekend", "{xpPercent: 300}").is(200);
        realm.put("/modifiers/stray", "{}").is(200);

        browser.field("Import").setInputFiles(sheet);
        browser.field("Delete the boosts that the file lacks").check();
        assertThat(browser.panel("In a spreadsheet").locator("tbody tr")).hasText(new Pattern[] {
            Pattern.compile("Deleted\\s*stray"), Pattern.compile("Changed\\s*weekend\\s*XP ×2")
        });
        realm.get("/modifiers").has("{items: [{id: 'stray'}, {xpPercent: 300}]}");

        browser.click("Apply to the realm");
        assertThat(browser.panel("Last action")).containsText("is applied to the realm");
        realm.get("/modifiers").has("{items: [{id: 'weekend', from: '2030-03-08T18:00:00Z', xpPercent: 200}]}");
    }

    @Test
    void aBoostIsSetOnTheCalendarAndDeleted() {
        TestRealm realm = TestRealm.withRules(Starters.rules("rpg"), 1);
        realm.post("/kills", "{monster: 'drake', killer: 'a'}").is(200);
        browser.open("{page: 'realms', realms: {realm: '%s', tab: 'boosts', month: '2030-03'}}", realm.id());
        browser.useKey(Service.ADMIN_KEY);
        browser.field("Name").fill("weekend");
        browser.field("XP (%)").fill("200");
        browser.field("Start (UTC)").fill("2030-03-08T18:00");
        browser.field("End (UTC)").fill("2030-03-11T00:00");
        browser.click("Save the boost");

        assertThat(browser.page.locator(".calendar li:has(.tag)")).hasText(new Pattern[] {
            Pattern.compile("8.*weekend XP ×2", Pattern.DOTALL), Pattern.compile("9"), Pattern.compile("10")
        });
        realm.get("/modifiers/weekend").has("{from: '2030-03-08T18:00:00Z', xpPercent: 200}");
        browser.click("Delete weekend");
        browser.confirm("Delete");
        assertThat(browser.panel("Boosts")).containsText("This realm has no boosts.");

        browser.click("Characters");
        browser.named(AriaRole.LINK, "a").click();
        assertThat(browser.figure("Hero")).hasText("Level 5");
        assertThat(browser.panel("Levels and pity")).containsText("drake/emberBlade");
    }
}
