package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.TestRealm;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the service says reaches a French page in French, and names things as the editor does. */
class FrenchJourney {
    /** A common English word, a key in camel case, or a JSON pointer. */
    private static final Pattern NOT_FRENCH = Pattern.compile(
            "\\b(the|is|must|of|for|and|with|true|false|each|wolf|imp)\\b|\\b[a-z]{2,}[A-Z][a-z]|/[a-z]");

    @RegisterExtension
    final Visitor browser = new Visitor();

    private void review(String overrides) {
        browser.open("{page: 'rulesets', rulesets: {tab: 'review'}, ruleset: 'default@1', overrides: %s}", overrides);
        browser.click("Français");
    }

    /** Its cells are read one at a time, as two that run together could look like a key. */
    private static void assertFrench(Locator part, String... sentences) {
        for (String sentence : sentences) {
            assertThat(part).containsText(sentence);
        }
        assertThat(part.locator("p, li, th, td:not(:has(div)), td div")
                        .filter(new Locator.FilterOptions().setHasText(NOT_FRENCH)))
                .hasCount(0);
    }

    @Test
    void aFaultNamesItsTableRowAndField() {
        review("{loot: {monsters: {wolf: {minGold: 900000}}}}");

        assertFrench(
                browser.panel("Différences avec default@1"),
                "Monstres › Loup › Or maximal",
                "doit valoir au moins « Or minimal »");
        browser.click("English");
        assertThat(browser.panel("Differences from default@1")).containsText("Monsters › Wolf › Max gold");
        assertThat(browser.panel("Differences from default@1")).containsText("must be at least \"Min gold\"");
    }

    @Test
    void warningsDifferencesAndTheImpactAreInWords() {
        review("""
                {xp: {races: {imp: null}, sources: {heal: {factors: false}}},
                 loot: {items: {tusk: {salvage: {iron: 1500}}},
                        tables: {wolf: {entries: {part: {chancePercent: 12.5}}},
                                 spare: {pick: 'each', entries: {tusk: {item: 'tusk', chancePercent: 0.25}}},
                                 legends: {entries: {kingsOath: null}}}}}""");

        Locator differences = browser.panel("Différences avec default@1");
        assertFrench(
                differences,
                "Races › Diablotin disparaît",
                "Lignes de butin › Loup › Reste de monstre › Chance (%)",
                "12,5",
                "Récupération › Défense › Fer",
                "Tirage : Chaque ligne",
                "Objet : Défense");
        assertThat(differences
                        .getByRole(AriaRole.ROW)
                        .filter(new Locator.FilterOptions().setHasText("Gains de base › Soin › Facteurs"))
                        .getByRole(AriaRole.CELL))
                .hasText(new String[] {"Oui", "Non"});
        assertFrench(
                browser.panel("Impact"),
                "Plus aucun monstre ne laisse tomber « Serment du Roi ».",
                "Loup : ",
                "Diablotin");
    }

    @Test
    void anOffersWarningDifferencesAndImpactAreInWords() {
        review("""
                {loot: {offers: {freeTusk: {name: {fr: 'Aubaine'}, reward: {items: {tusk: 2}}},
                                 dailyGift: {name: {fr: 'Cadeau'}, reward: {gold: 5}, limit: {count: 1, per: 'week'}}}}}""");

        assertFrench(
                browser.panel("Différences avec default@1"),
                "Offres › Aubaine n'a pas de limite",
                "Semaine",
                "Défense");
        assertFrench(browser.panel("Impact"), "Aubaine : Défense", "Cadeau : limite");
    }

    @Test
    void aRealmsHistoryAndRefusalsAreInWords() {
        TestRealm realm = Shop.withATradeThatHasMovedOn();
        browser.open("{page: 'realms', realms: {character: 'b'}}");
        browser.useKey(Shop.supportKey(realm));
        browser.click("Français");

        assertFrench(browser.panel("Historique"), "Gemmes", "Transfert", "Hors du jeu", "Achat · Coffret");
        browser.choice("Quoi donner").selectOption("item:longSword");
        browser.field("Quantité").fill("1001");
        browser.field("Motif (obligatoire)").fill("essai");
        browser.click("Donner à b");
        assertFrench(browser.panel("Dernière action"), "Don à b", "pièces");
        browser.sawRefusal(422);
    }

    @Test
    void aRefusedSimulationNamesItsField() {
        browser.open("{page: 'experience', experience: {coins: -5}}");
        browser.click("Français");

        assertFrench(
                browser.page.getByRole(AriaRole.ALERT).first(),
                "Corrigez ce qui suit.",
                "Scénario › Cible › Pièces : doit valoir au moins 0");
        browser.sawRefusal(400);
    }
}
