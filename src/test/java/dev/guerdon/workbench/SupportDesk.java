package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.TestRealm;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the journeys through the Realms page have in common. */
abstract class SupportDesk {
    @RegisterExtension
    final Visitor browser = new Visitor();

    void openAsSupport(TestRealm realm, String place) {
        browser.open("{page: 'realms', realms: {%s}}", place);
        browser.useKey(Shop.supportKey(realm));
    }

    Locator rows(String table) {
        return browser.named(AriaRole.TABLE, table).locator("tbody tr");
    }

    Locator outcome() {
        return browser.panel("Last action");
    }

    void find(String character) {
        browser.field("Character’s id").fill(character);
        browser.click("Find");
    }

    static Locator link(Locator within, String name) {
        return within.getByRole(
                AriaRole.LINK, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    static void assertLastEntry(TestRealm realm, String cause) {
        Answer ledger = realm.get("/ledger?limit=1");
        assertThat(ledger.text("/items/0/cause")).isEqualTo(cause);
        assertThat(ledger.text("/items/0/by")).isEqualTo(Shop.SUPPORT);
    }
}
