package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the bounties' page says of a run and of many, and the edits that its hints lead to. */
class KingdomRunsJourney {
    /** The knight dares not attack the ogre as it is. */
    private static final String DUEL = """
            {page: 'bounties', bounties: {tick: 8, worlds: {frontier: {
              heroes: [{id: 'knight', glory: 1, attack: 60, position: {x: 56, y: 48}}],
              things: [{id: 'ogre', kind: 'monster', position: {x: 100, y: 48}, threat: 50}],
              flags: [{type: 'kill', target: 'ogre', reward: 600}], traitSpread: 0}}}}""";

    @RegisterExtension
    final Visitor browser = new Visitor();

    private final KingdomMap map = new KingdomMap(browser);

    private Locator hero(String name) {
        return browser.named(AriaRole.LIST, "Heroes")
                .getByRole(AriaRole.LISTITEM)
                .filter(new Locator.FilterOptions().setHasText(name));
    }

    @Test
    void aRunIsPlayedPausedAndScrubbed() {
        browser.open("{page: 'bounties'}");

        browser.click("Play");
        assertThat(browser.page.locator(".clock")).not().containsText("tick 0 /");
        browser.click("Pause");
        browser.field("Time").fill("5");
        assertThat(browser.page.locator(".clock")).containsText("tick 20 /");
        assertThat(browser.panel("Bounty 1")).containsText("on its way");
        assertThat(browser.panel("Bounty 1")).containsText("busy with flag 2");
        assertThat(hero("level")).hasCount(7);
        browser.field("Time").press("End");
        assertThat(browser.panel("Bounty 1")).containsText("completed");
    }

    @Test
    void thePanelHasCurrentOddsTheDeadAndWhyAFlagIsNotPosted() {
        browser.open("""
                {page: 'bounties', bounties: {tick: 16, worlds: {frontier: {treasury: 650, traitSpread: 0,
                  heroes: [{id: 'knight', glory: 1, attack: 150, position: {x: 56, y: 48}, gifts: [{tick: 20, potions: 3}]},
                           {id: 'squire', hitPoints: 1, position: {x: 100, y: 49}}],
                  things: [{id: 'ogre', kind: 'monster', position: {x: 100, y: 48}, threat: 50}],
                  flags: [{type: 'kill', target: 'ogre', reward: 600}, {type: 'explore', position: {x: 9, y: 30}}]}}}}""");
        Locator odds = hero("Knight").getByText("Odds now");

        assertThat(hero("Knight")).containsText("attacks");
        assertThat(hero("Squire")).containsText("dead");
        String withNoPotion = odds.textContent();
        browser.field("Time").fill("5");
        assertThat(hero("Knight")).containsText("3 potions");
        assertThat(odds).isVisible();
        assertThat(odds).not().hasText(withNoPotion);

        browser.panel("Flags").getByText("not posted").click();
        assertThat(browser.panel("Bounty 2")).containsText("it takes 200 gold, and the treasury has only 50 gold");
        browser.click("Start the treasury with 150 gold more");
        assertThat(browser.panel("Flags")).containsText("(9, 30) open");
    }

    @Test
    void eachHintIsFollowedAndWinsTheHeroOver() {
        browser.open(DUEL);
        Locator hints = hero("Knight").locator(".hint button");
        assertThat(hints).hasCount(3);

        for (int hint = 0; hint < 3; hint++) {
            assertThat(hero("Knight")).containsText("too dangerous");
            hints.nth(hint).click();
            assertThat(hints).hasCount(0);
            browser.field("Time").fill("4");
            assertThat(hero("Knight")).containsText(Pattern.compile("attacks|gathers"));
            browser.page.goBack();
        }
    }

    @Test
    void heroesInnsAndMonstersAreEditedAndKeptInTheLink() {
        browser.open(DUEL);
        assertThat(hero("Knight")).containsText("too dangerous");

        browser.click("+ Inn");
        map.click(90, 40);
        assertThat(browser.panel("Edit the world")).containsText("Inn 1 · starts at (90, 40)");
        browser.click("Remove from the world");
        browser.click("Ogre");
        browser.field("Threat").fill("5");
        assertThat(hero("Knight")).containsText("attacks");
        browser.click("+ Hero");
        map.click(30, 15);
        assertThat(hero("level")).hasCount(2);

        browser.page.reload();
        assertThat(hero("level")).hasCount(2);
        browser.click("Restore the world");
        assertThat(hero("level")).hasCount(7);
    }

    @Test
    void manyRunsCompareEveryFigureAndGoOnAfterALostAnswer() {
        browser.open(
                "{page: 'bounties', bounties: {runs: 25}, overrides: {bounties: {types: {kill: {defaultReward: 500}}}}}");
        Locator runs = browser.panel("Many runs");

        browser.cut("/simulate/kingdom");
        browser.click("Simulate");
        browser.click("Try again");
        assertThat(runs).containsText("25 / 25");

        Locator kill = runs.locator("tbody tr").last();
        assertThat(kill.locator(".other-side")).hasCount(6);
        assertThat(kill.locator("td").first())
                .containsText(Pattern.compile("500.gold[\\s\\S]*200.gold[\\s\\S]*\\+300"));
        assertThat(runs).containsText("may be luck");
    }

    @Test
    void theLeastRewardIsFoundAndAdopted() {
        browser.open("""
                {page: 'bounties', bounties: {searchRuns: 5, worlds: {frontier: {traitSpread: 0, things: [],
                  heroes: [{id: 'knight', level: 7, position: {x: 60, y: 30}}],
                  flags: [{type: 'explore', position: {x: 75, y: 30}, reward: 100}]}}}}""");
        assertThat(hero("Knight")).containsText("beneath its level");

        browser.click("Search");
        assertThat(browser.figure("Least reward")).containsText("150 gold");
        browser.click("Use this reward");
        assertThat(hero("Knight")).containsText("would take it");
    }
}
