package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** Support staff export a player's data, and erase it. */
class PrivacyJourney extends SupportDesk {
    @Test
    void hostileTextStaysTextAndItsCharacterIsExportedAndErased() throws IOException {
        String id = "<img src=x onerror=alert(1)>/?#%&é";
        String note = "<script>alert(2)</script>";
        String path = "/characters/" + URLEncoder.encode(id, UTF_8).replace("+", "%20");
        TestRealm realm = Shop.empty();
        realm.put(path, "{}").is(200);
        realm.post(
                        "/transactions",
                        "{id: '%s', reason: '__proto__', note: '%s', steps: [{to: '%s', gold: 9}]}",
                        id,
                        note,
                        id)
                .is(200);
        openAsSupport(realm, "tab: 'economy', period: 'all'");

        assertThat(rows("By reason")).containsText("__proto__");
        link(rows("By character"), id).click();
        assertThat(rows("History")).containsText(note);
        link(rows("History").locator("th"), id).click();
        assertThat(browser.panel("Transaction")).containsText(note);
        link(rows("Would move back"), id).click();
        Download file = browser.page.waitForDownload(() -> browser.click("Export"));
        assertThat(read(file).at("/character/id").asText()).isEqualTo(id);
        assertThat(browser.page.locator("main img, main script")).hasCount(0);

        browser.field("Type the id again to erase").fill("<img");
        assertThat(browser.named(AriaRole.BUTTON, "Erase for good")).isDisabled();
        browser.field("Type the id again to erase").fill(id);
        browser.click("Erase for good");
        assertThat(outcome()).containsText("Erased.");
        assertThat(rows("Characters")).hasCount(3);
        realm.get(path).refused(404, "characterNotFound");
        assertLastEntry(realm, "erasure");
    }

    @Test
    void anExportJoinsEveryPageOfALongHistory() throws IOException {
        TestRealm realm = Shop.empty();
        String step =
                "{to: 'a', gold: 1, xp: 1, investmentPoints: 1, currencies: {gems: 1}, materials: {iron: 1, coal: 1}}";
        for (int i = 0; i < 17; i++) {
            realm.post("/transactions", "{steps: [%s]}", String.join(",", Collections.nCopies(200, step)))
                    .is(200);
        }
        assertThat(realm.get("/characters/a/export").body().has("nextCursor")).isTrue();
        openAsSupport(realm, "character: 'a'");

        Download file = browser.page.waitForDownload(() -> browser.click("Export"));

        JsonNode exported = read(file);
        assertThat(file.suggestedFilename()).isEqualTo(realm.id() + "-a.json");
        assertThat(exported.has("nextCursor")).isFalse();
        assertThat(exported.get("history")
                        .valueStream()
                        .map(entry -> entry.get("id"))
                        .distinct()
                        .count())
                .isEqualTo(17 * 200 * 6);
    }

    private static JsonNode read(Download file) throws IOException {
        return new ObjectMapper().readTree(file.path().toFile());
    }
}
