package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.guerdon.testing.Json.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Bestiary;
import dev.guerdon.testing.Shared;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OwnGameJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    @Test
    void aSmallGameHasNoNeedlessPageOrColumnAndPaysAKill() {
        browser.open("{page: 'rulesets', rulesets: {tab: 'start'}}");
        browser.useADesignersKey();
        browser.field("Name of the ruleset").fill(Shared.newName());
        browser.click("Create it");

        assertThat(browser.page.getByRole(AriaRole.COLUMNHEADER))
                .hasText(new String[] {"Item", "Name · English", "Stack", "Equipment"});
        assertThat(browser.named(AriaRole.NAVIGATION, "Pages"))
                .hasText(Pattern.compile("^\\s*Loot\\s*Rulesets\\s*Realms\\s*Keys\\s*$"));
        assertThat(browser.named(AriaRole.NAVIGATION, "Tables")).not().containsText("Pools");

        browser.field("Show unused tables and columns").check();
        browser.field("Language tag, such as de").fill("de");
        browser.click("Add a language");
        browser.field("arrow, Name · de").fill("Pfeil");
        browser.field("sword, Tradeable").uncheck();
        browser.field("arrow, Game data").fill("{\"price\": 2}");
        browser.click("Review and publish");
        assertThat(browser.named(AriaRole.TABLE, "Differences").locator("tbody tr"))
                .hasCount(3);

        browser.goTo("Loot");
        assertThat(browser.figure("Gems per kill")).containsText("0.125");
        assertThat(browser.page.locator("main"))
                .not()
                .containsText(Pattern.compile("Gold per kill|stat roll|Lowest rarity"));
        browser.field("Kills").fill("10000");
        browser.click("Simulate");
        assertThat(browser.named(AriaRole.TABLE, "Shares").getByRole(AriaRole.COLUMNHEADER))
                .hasText(new String[] {"Member", "Share of items", "Share of Gems", "Longest dry streak"});
        browser.click("Item builder");
        assertThat(browser.panel("Where it drops")).containsText("Goblin");
        browser.click("Sandbox");
        browser.click("New sandbox");
        browser.click("Kill one");
        assertThat(browser.panel("On the ground")).containsText("Arrow ×");
    }

    @Test
    void aChanceIsFoundByNameInAWholeBestiaryAndPublished() {
        String name = Shared.newName();
        ObjectNode rules = Bestiary.large();
        rules.withObject("/loot/items/w1/name").put("en", "Fouet épineux");
        rules.withObject("/loot/tables/t9/entries/e99").put("item", "w1").put("chance", "1/512");
        Shared.admin()
                .sendJson(
                        "POST",
                        "/v1/rulesets",
                        json("{name: '%s', public: true, rules: %s}", name, rules)
                                .toString())
                .is(201);
        browser.open("{page: 'rulesets', ruleset: '%s', rulesets: {table: 'dropEntries'}}", name);
        browser.useADesignersKey();

        browser.field("Find a row").fill("EPINEUX");
        assertThat(browser.panel("Drop entries").locator("tbody tr")).hasCount(1);
        browser.field("t9, e99, Chance").fill("1/32");
        browser.click("Review and publish");
        assertThat(browser.panel("Impact")).containsText("from 1 in 512 to 1 in 32");
        assertThat(browser.panel("Impact")).containsText("Fouet épineux, from one kill of every monster");
        browser.click("Publish to " + name);
        assertThat(browser.panel("Publish")).containsText(name + "@2 is published");

        browser.goTo("Loot");
        browser.field("Monster: search 3,000").fill("monster 2409");
        browser.choice("Monster").selectOption("m2409");
        assertThat(browser.panel("Exact odds")).containsText("Fouet épineux");
    }
}
