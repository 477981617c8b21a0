package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReplayJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    @Test
    void aDesignerReplaysALiveRealmUnderTheDraft() {
        TestRealm live = TestRealm.of(1, TestRealm.dropping("item: 'tusk'"));
        live.post("/xp-awards", "{action: 'sprint', actor: 'a'}").is(200);
        live.post("/kills", "{monster: 'dummy', killer: 'a'}").is(200);
        Shared.awaitIdle();
        browser.open("{page: 'rulesets', rulesets: {tab: 'replay'}}");
        assertThat(browser.panel("Replay a realm")).containsText("takes a designer’s key");
        browser.useADesignersKey();
        browser.open("""
                {page: 'rulesets', rulesets: {tab: 'replay'}, ruleset: '%s@1',
                 overrides: {xp: {minimumGain: 9}, loot: {tables: {dummy: {entries: {e100: {min: 3}}}}}}}""", live.id());

        browser.field("Realm’s id").fill(live.id());
        browser.cut("/realm-replay");
        browser.click("Replay");
        browser.click("Try again");
        assertThat(browser.named(AriaRole.GROUP, "Actors’ XP")).containsText("9 XPPaid: 4 XP · +5 XP");
        assertThat(browser.figure("Kills that change")).hasText("1 of 1");
        assertThat(browser.panel("Kills").locator("tr:has-text('Tusk') td")).hasText(new String[] {"1", "3", "+2"});
        assertThat(browser.panel("Kills").locator("li")).containsText("Tusk ×3");

        browser.field("Realm’s id").fill("another");
        assertThat(browser.panel("XP awards")).hasCount(0);
    }
}
