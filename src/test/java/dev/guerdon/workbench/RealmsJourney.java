package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Support staff look after a live realm. Each change happens once, under their key's name. */
class RealmsJourney extends SupportDesk {
    @Test
    void itemsStillShowOnceTheRulesHaveLostTheirLoot() {
        TestRealm realm = Shop.withATradeThatHasMovedOn();
        realm.publish("{loot: null}");
        openAsSupport(realm, "");
        find("a");
        assertThat(browser.panel("Bag")).containsText("Tusk");
    }

    @Test
    void aCharacterIsFoundAndItsHistoryIsFilteredPagedAndSharedAsALink() {
        TestRealm realm = Shop.withATradeThatHasMovedOn();
        realm.put("/characters/a/bag", "{slots: 2}").is(200);
        realm.post(
                        "/transactions",
                        "{overflow: 'mail', steps: [{to: 'a', create: [{item: {base: 'longSword'}, quantity: 22}]}]}")
                .is(200);
        openAsSupport(realm, "");

        find("nobody");
        assertThat(browser.page.getByRole(AriaRole.ALERT)).containsText("nobody");
        browser.sawRefusal(404);
        find(" a ");
        assertThat(browser.figure("Gold")).hasText("100");
        assertThat(browser.panel("Balances")).containsText("Iron ×4");
        assertThat(browser.panel("Bag")).containsText("Tusk");
        assertThat(browser.panel("Loot list")).containsText("Battle Axe");
        assertThat(browser.panel("Mail")).containsText("Long Sword");

        assertThat(rows("History")).hasCount(20);
        browser.panel("History").getByText("Next").click();
        assertThat(browser.panel("History")).containsText("Page 2");
        browser.field("With the reason").fill("market");
        assertThat(rows("History")).containsText(new String[] {"+100 Gold", "−1 Long Sword"});
        browser.choice("Currency or item").selectOption("item:longSword");
        assertThat(rows("History")).hasCount(1);

        String link = browser.page.url();
        browser.startAfresh();
        browser.page.navigate(link);
        assertThat(browser.page.locator("main")).containsText("takes a key");
        browser.useKey(Service.ADMIN_KEY);
        assertThat(rows("History")).containsText(new String[] {"−1 Long Sword"});
        browser.click("Clear the filters");
        browser.choice("Cause").selectOption("deposit");
        assertThat(rows("History")).hasText(new Pattern[] {Pattern.compile("Battle Axe")});

        String day = realm.get("/ledger?cause=deposit").text("/items/0/at").substring(0, 10);
        browser.choice("Period").selectOption("dates");
        browser.field("Last day (UTC)").fill("2001-01-01");
        assertThat(browser.panel("History")).containsText("Nothing matches the filters.");
        browser.field("Last day (UTC)").fill(day);
        browser.field("First day (UTC)").fill(day);
        assertThat(rows("History")).hasCount(1);
    }

    @Test
    void aGrantNeedsAReasonAndIsPaidOnceHoweverItsAnswerIsLost() {
        TestRealm realm = Shop.empty();
        openAsSupport(realm, "character: 'a'");
        browser.field("Quantity").fill("50");
        String[] others = {"currency:gems", "material:iron", "xp", "item:tusk"};
        for (int line = 2; line < others.length + 2; line++) {
            browser.click("Add a line");
            browser.choice("What to grant " + line).selectOption(others[line - 2]);
            browser.field("Quantity " + line).fill(String.valueOf(line));
        }
        assertThat(browser.named(AriaRole.BUTTON, "Grant to a")).isDisabled();
        browser.field("Reason (required)").fill("apology");

        browser.cut("/grants");
        browser.named(AriaRole.BUTTON, "Grant to a").dblclick();
        assertThat(outcome()).containsText("may or may not have been done");
        browser.cut("/grants");
        browser.click("Grant to a");
        browser.click("Try again");
        assertThat(outcome()).containsText("not repeated: Gold ×50 · Gems ×2 · Iron ×3 · XP ×4 · Tusk ×5");
        assertThat(rows("History")).hasCount(5);
        assertThat(browser.field("Reason (required)")).isEmpty();
        realm.get("/characters/a").has("{gold: 50, currencies: {gems: 2}, xp: 4}");
        assertThat(realm.get("/ledger").each("/items", "/reason")).containsOnly("apology");
        assertLastEntry(realm, "grant");
    }

    @Test
    void aLateGrantNamesItsCharacterAndLeavesTheNextOneAlone() {
        TestRealm realm = Shop.empty();
        openAsSupport(realm, "character: 'a'");
        browser.field("Quantity").fill("5");
        browser.field("Reason (required)").fill("apology");
        Held grant = browser.hold("/grants");
        browser.click("Grant to a");
        grant.awaitOne();

        Held next = browser.hold("/characters/b");
        find("b");
        next.awaitOne();
        assertThat(browser.panel("Grant")).hasCount(0);
        next.release();
        assertThat(browser.field("Quantity")).isEmpty();
        browser.field("Reason (required)").fill("refund");
        grant.release();

        assertThat(outcome()).containsText("Granted: Gold ×5");
        assertThat(outcome()).containsText("Grant to a");
        assertThat(browser.field("Reason (required)")).hasValue("refund");
        outcome().getByRole(AriaRole.LINK).click();
        assertThat(browser.panel("Transaction")).containsText("apology");
        realm.get("/characters/b").has("{gold: 0}");
    }

    @Test
    void theEconomyIsChartedWithTablesThatLeadToTheEntries() {
        openAsSupport(Shop.withATradeThatHasMovedOn(), "tab: 'economy', period: 'all'");

        assertThat(browser.figure("Entered the game")).hasText("507");
        assertThat(rows("By reason").locator("th")).hasText(new String[] {"quest", "Purchase", "market"});
        assertThat(rows("By day").locator("td")).hasText(new String[] {"507", "30", "+477"});
        assertThat(rows("By character").first().locator("th, td")).hasText(new String[] {"b", "507", "130", "+377"});
        assertThat(browser.page.locator("guerdon-chart:has(canvas)")).hasCount(3);

        browser.choice("Currency or item").selectOption("currency:gems");
        assertThat(browser.figure("Entered the game")).hasText("3");
        link(rows("By character"), "b").click();
        assertThat(rows("History")).containsText("+3 Gems");
        browser.page.goBack();
        link(rows("By reason"), "Purchase").click();
        assertThat(rows("Ledger")).containsText("Purchase · Casket");
    }

    @Test
    void aDesignerOpensOnlySandboxesAndCannotErase() {
        TestRealm live = Shop.empty();
        TestRealm sandbox = TestRealm.sandbox(Shared.FIRST, "{}");
        browser.open("{page: 'realms', realms: {realm: '%s', character: 'a'}}", live.id());
        browser.useADesignersKey();
        assertThat(browser.page.locator("main")).containsText("this key cannot use it");

        browser.open("{page: 'realms', realms: {realm: '%s', character: 'a'}}", sandbox.id());
        assertThat(browser.panel("Export or erase")).containsText("Erasing takes a support, game or admin key.");
        assertThat(browser.named(AriaRole.BUTTON, "Erase for good")).hasCount(0);
    }

    @Test
    void aSmallGameThatKeepsItsOwnBagsIsOfferedOnlyWhatItHas() {
        TestRealm realm = TestRealm.withLoot("{items: {arrow: {name: {en: 'Arrow'}, stack: 99}}}", 1, true);
        browser.open("{page: 'realms', realms: {character: 'a'}}");
        browser.useKey(realm.game().headers().get("Authorization").substring("Bearer ".length()));

        assertThat(browser.choice("What to grant").locator("option")).hasText(new String[] {"Gold", "Arrow"});
        browser.choice("What to grant").selectOption("item:arrow");
        browser.field("Quantity").fill("30");
        browser.field("Free slots in the game’s bag").fill("1");
        browser.field("Reason (required)").fill("apology");
        browser.click("Grant to a");
        assertThat(rows("History")).containsText("+30 Arrow");
    }
}
