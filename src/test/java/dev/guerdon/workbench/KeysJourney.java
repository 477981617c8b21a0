package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class KeysJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    @Test
    void anAdminMakesAGameKeyAndItsRealmAndThenRevokesTheKey() {
        String name = Shared.newName();
        browser.open("{page: 'keys'}");
        assertThat(browser.page.locator("main")).containsText("admin.key");
        browser.useKey(Service.ADMIN_KEY);

        browser.field("Name").fill("<b>" + name);
        browser.choice("Role").selectOption("game");
        browser.field("Realm").fill(name);
        browser.named(AriaRole.BUTTON, "Create the key").dblclick();
        String secret = browser.page.locator(".secret").innerText();
        browser.click("Create the realm " + name);
        assertThat(browser.page.locator(".notice.warning")).hasCount(0);
        Client game = Shared.anyone().withKey(secret);
        game.get("/v1/realms/" + name).has("{sandbox: false}");

        browser.click("Hide it");
        assertThat(browser.named(AriaRole.BUTTON, "Revoke <b>" + name)).hasCount(1);
        browser.click("Revoke <b>" + name);
        browser.confirm("Revoke");
        assertThat(browser.named(AriaRole.BUTTON, "Revoke <b>" + name)).hasCount(0);
        game.get("/v1/caller").refused(401, "invalidKey");
        assertThat(browser.page.url() + browser.page.content()).doesNotContain(secret);
    }

    @Test
    void aSupportKeyNeedsARealmAndOpensItButPublishesNothing() {
        TestRealm realm = TestRealm.of(1, "{}");
        browser.open("{page: 'keys'}");
        browser.useKey(Service.ADMIN_KEY);

        browser.field("Name").fill("helpdesk");
        browser.choice("Role").selectOption("support");
        assertThat(browser.panel("New key")).containsText("grants, reverses, exports and erases");
        assertThat(browser.named(AriaRole.BUTTON, "Create the key")).isDisabled();
        browser.field("Realm").fill(realm.id());
        browser.click("Create the key");
        String secret = browser.page.locator(".secret").innerText();

        browser.startAfresh();
        browser.open("{page: 'rulesets', rulesets: {tab: 'review'}, overrides: {xp: {minimumGain: 5}}}");
        browser.useKey(secret);
        assertThat(browser.page.locator("#key-form")).containsText("helpdesk · Support");
        assertThat(browser.panel("Publish")).containsText("takes a designer's key");
        browser.goTo("Realms");
        assertThat(browser.choice("Realm").locator("option")).hasText(new String[] {realm.id()});
    }

    @Test
    void aWrongKeyIsRefusedWhereItIsTypedAndThePageGoesOn() {
        browser.open();
        browser.click("Key");
        browser.field("API key").fill("mistyped");
        browser.field("API key").press("Enter");

        assertThat(browser.page.getByRole(AriaRole.ALERT)).containsText("unknown");
        browser.sawRefusal(401);
        assertThat(browser.named(AriaRole.BUTTON, "Key")).isVisible();
        assertThat(browser.panel("Scenario")).isVisible();
    }

    @Test
    void aKeyThatIsRevokedMeanwhileIsSaidToBeAndTheDraftIsKept() {
        Answer key = Shared.admin().post("/v1/keys", "{name: 'leaver', role: 'designer'}");
        browser.open("{page: 'rulesets'}");
        browser.useKey(key.text("/key"));
        Held validation = browser.hold("/validation");
        browser.field("Minimum gain").fill("5");
        validation.awaitOne();

        Shared.admin().delete("/v1/keys/" + key.text("/id")).is(200);
        validation.release();
        assertThat(browser.named(AriaRole.BUTTON, "Key refused")).isVisible();
        browser.page.getByRole(AriaRole.ALERT).getByText("Go on without a key").click();
        assertThat(browser.field("Minimum gain")).hasValue("5");
        browser.sawRefusal(401);
    }
}
