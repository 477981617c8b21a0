package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.TestRealm;
import org.junit.jupiter.api.Test;

/** Support staff undo a transaction, once, and only as its preview showed. */
class ReversalsJourney extends SupportDesk {
    @Test
    void aPurchaseIsReversedOnceAfterItsPreviewAndLinkedBothWays() {
        TestRealm realm = Shop.withATradeThatHasMovedOn();
        String purchase = realm.get("/ledger?cause=purchase").text("/items/0/transaction");
        openAsSupport(realm, "character: 'b'");

        link(browser.panel("History"), purchase).first().click();
        assertThat(browser.panel("Transaction")).containsText("Casket");
        assertThat(rows("Would move back")).containsText(new String[] {"3 Gems", "30 Gold"});
        browser.field("Reason (optional)").fill("refund");
        browser.click("Reverse…");
        browser.cut("/reversal");
        browser.confirm("Reverse");
        assertThat(browser.panel("Reversal")).containsText("has been reversed");
        browser.click("Try again");
        assertThat(outcome()).containsText("Reversed in full");
        realm.get("/characters/b").has("{gold: 407}");
        assertLastEntry(realm, "reversal");

        link(
                        browser.panel("Transaction"),
                        realm.get("/transactions/" + purchase).text("/reversedBy"))
                .click();
        assertThat(browser.panel("Reversal")).containsText("A reversal is final");
        assertThat(browser.panel("Transaction")).containsText("refund");
        link(browser.panel("Transaction"), purchase).click();
        assertThat(browser.panel("Transaction")).containsText("Reversed by");
    }

    @Test
    void aPartialReversalSaysWhatFallsShortAndMustBeChosen() {
        TestRealm realm = Shop.withATradeThatHasMovedOn();
        openAsSupport(realm, "tab: 'transactions'");
        browser.field("Transaction’s id").fill("trade");
        browser.click("Open");

        assertThat(rows("Falls short")).containsText("1 Long Sword");
        assertThat(link(rows("Falls short"), "c")).isVisible();
        // b paid 100 and was given 7.
        assertThat(rows("Would not be returned")).containsText("93 Gold");
        assertThat(browser.named(AriaRole.BUTTON, "Reverse in part…")).isDisabled();
        browser.field("Reverse only what is still there").check();
        browser.click("Reverse in part…");
        browser.confirm("Reverse");

        assertThat(outcome()).containsText("Reversed in part");
        realm.get("/characters/b").has("{gold: 377}");
        assertLastEntry(realm, "reversal");
        realm.assertBalanced();
    }

    @Test
    void aReversalThatWasWholeInItsPreviewIsNeverMadePartialUnasked() {
        TestRealm realm = Shop.empty();
        realm.post("/transactions", "{id: 'gift', steps: [{to: 'a', gold: 10}]}")
                .is(200);
        openAsSupport(realm, "tab: 'transactions', transaction: 'gift'");
        browser.click("Reverse…");
        Held reversal = browser.hold("/reversal");
        browser.confirm("Reverse");
        reversal.awaitOne();
        assertThat(browser.named(AriaRole.BUTTON, "Reverse…")).isDisabled();
        realm.post("/characters/a/consumptions", "{gold: 4}").is(200);
        reversal.release();

        assertThat(outcome()).containsText("cannot be undone whole");
        browser.sawRefusal(409);
        assertThat(rows("Falls short")).containsText("4 Gold");
        realm.get("/characters/a").has("{gold: 6}");
    }
}
