package dev.guerdon.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Starters;
import dev.guerdon.testing.TestRealm;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every page, in both languages, on a laptop and on a phone. {@code -Dscreenshots=FOLDER} saves a picture of each. */
class PagesJourney {
    private static final String DRAFT = """
            {xp: {minimumGain: 5, races: {imp: {xpValuePercent: 60}}},
             loot: {tables: {wolf: {entries: {part: {chancePercent: 12.5}}}}}}""";

    private static final Pattern ENGLISH_WORD = Pattern.compile(
            "(?i)(?<![\\p{L}'’-])(the|is|are|of|for|and|with|to|from|not|this|each|per|gold|level|true|false|undefined|NaN)(?![\\p{L}'’])");
    private static final Pattern SEVERAL_WORDS = Pattern.compile("\\p{Ll}{3,} \\p{Ll}{3,}");

    /** What a person can see or hear, apart from keys and the notes that users wrote. */
    private static final String TEXTS = """
            () => [...document.querySelectorAll('body *')]
              .filter((element) => !element.closest('[translate=no], noscript'))
              .flatMap((element) => [
                ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
                ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
              ])
              .map((text) => text.trim())""";

    @RegisterExtension
    final Visitor browser = new Visitor();

    @ParameterizedTest
    @CsvSource({
        "experience, action",
        "experience, progression",
        "loot, odds",
        "loot, builder",
        "loot, sandbox",
        "bounties, map",
        "rulesets, tables",
        "rulesets, review",
        "rulesets, replay",
        "rulesets, history",
        "rulesets, start",
        "keys, keys"
    })
    void aPageFitsItsScreenAndIsWhollyFrench(String page, String tab) {
        browser.open("{page: '%s', %s: {tab: '%s'}, ruleset: 'default@1', overrides: %s}", page, page, tab, DRAFT);
        browser.useKey(Service.ADMIN_KEY);
        assertFitsAndIsWhollyFrench(page + "-" + tab);
    }

    @ParameterizedTest
    @CsvSource({"rpg, levels, curves", "rpg, levels, awards", "gacha, loot, odds"})
    void aPageOfAStarterFitsItsScreenAndIsWhollyFrench(String starter, String page, String tab) {
        browser.open("{page: '%s', %s: {tab: '%s'}, ruleset: '%s'}", page, page, tab, Starters.publish(starter, true));
        assertFitsAndIsWhollyFrench(starter + "-" + tab);
    }

    @Test
    void eachViewOfARealmFitsItsScreenAndIsWhollyFrench() {
        TestRealm realm = Shop.withATradeThatHasMovedOn();
        realm.put("/modifiers/fete", "{xpPercent: 200}").is(200);
        browser.open("{page: 'realms'}");
        assertFitsAndIsWhollyFrench("realms-keyless");
        browser.click("English");
        browser.useKey(Shop.supportKey(realm));

        Map.of(
                        "characters",
                        "tab: 'characters'",
                        "character",
                        "character: 'a'",
                        "ledger",
                        "tab: 'transactions', period: 'dates'",
                        "transaction",
                        "tab: 'transactions', transaction: 'trade'",
                        "boosts",
                        "tab: 'boosts'",
                        "economy",
                        "tab: 'economy', period: 'all'")
                .forEach((view, place) -> {
                    browser.open("{page: 'realms', realms: {realm: '%s', %s}}", realm.id(), place);
                    browser.page.locator("main table").first().waitFor();
                    assertFitsAndIsWhollyFrench("realms-" + view);
                    browser.click("English");
                });
    }

    private void assertFitsAndIsWhollyFrench(String name) {
        List<String> english = textsOnBothScreens(name + "-en");
        browser.click("Français");
        List<String> french = textsOnBothScreens(name + "-fr");

        assertThat(french)
                .filteredOn(text -> ENGLISH_WORD.matcher(text).find()
                        || (english.contains(text)
                                && SEVERAL_WORDS.matcher(text).find()))
                .isEmpty();
    }

    private List<String> textsOnBothScreens(String name) {
        browser.waitUntilAnswered();
        assertFits(name, 390, 844);
        assertFits(name, 1280, 800);
        return ((List<?>) browser.page.evaluate(TEXTS))
                .stream().map(String::valueOf).toList();
    }

    private void assertFits(String name, int width, int height) {
        browser.page.setViewportSize(width, height);
        // Charts follow a change of size a frame later.
        browser.page.waitForCondition(
                () -> (boolean) browser.page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
        String folder = System.getProperty("screenshots");
        if (folder != null) {
            browser.page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of(folder, name + "-" + width + ".png")));
        }
    }
}
