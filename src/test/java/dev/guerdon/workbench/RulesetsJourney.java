package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Shared;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RulesetsJourney {
    @RegisterExtension
    final Visitor browser = new Visitor();

    private final String name = Shared.newRuleset("{}");

    @Test
    void aChangeIsCorrectedReviewedPublishedAndRolledBack() {
        browser.open("{page: 'rulesets', ruleset: '%s'}", name);
        browser.useADesignersKey();
        browser.field("Minimum gain").fill("2,000");
        assertThat(browser.field("Minimum gain")).hasAccessibleDescription("is ambiguous: write thousands as in 1500");
        browser.field("Minimum gain").fill("two");
        assertThat(browser.field("Minimum gain")).hasAccessibleDescription("must be a whole number");
        browser.field("Minimum gain").fill("5");

        browser.click("Drop entries");
        browser.field("Find a row").fill("legends");
        browser.click("Remove legends, kingsOath");
        browser.click("Remove legends, titanCuirass");
        browser.click("Restore legends, titanCuirass");
        browser.click("Camps");
        browser.field("New row: Camp").fill("elves");
        browser.click("Add a row");
        assertThat(browser.field("elves, Home plane")).hasAccessibleDescription("is required");
        browser.field("elves, Home plane").fill("forest");

        browser.click("Review and publish");
        assertThat(browser.named(AriaRole.TABLE, "Differences").locator("tbody tr"))
                .hasCount(3);
        assertThat(browser.panel("Impact")).containsText("No monster drops King's Oath any more.");
        browser.field("What changes, and why").fill("A higher floor");
        browser.click("Publish to " + name);
        assertThat(browser.panel("Publish")).containsText(name + "@2 is published.");
        Shared.anyone()
                .get("/v1/rulesets/" + name)
                .has("{note: 'A higher floor', rules: {xp: {minimumGain: 5, camps: {elves: {homePlane: 'forest'}}}}}");

        browser.click("History");
        assertThat(browser.panel("What " + name + "@2 changed")).containsText("Coefficients › Minimum gain");
        browser.click(name + "@1");
        assertThat(browser.panel("What rolling back would change in " + name + "@2"))
                .containsText("Camps › elves");
        browser.click("Roll back to this version");
        browser.confirm("Roll back");
        assertThat(browser.choice("Ruleset")).hasValue(name + "@3");
        Shared.anyone().get("/v1/rulesets/" + name).has("{rules: {xp: {minimumGain: 1}}}");
    }

    @Test
    void textIsTrimmedAndAListThatCanBeReadInTwoWaysIsRefused() {
        browser.open("{page: 'rulesets', ruleset: '%s', rulesets: {table: 'bountyTerms'}}", name);
        browser.useADesignersKey();
        browser.field("Raises").fill("100, 1,500");
        assertThat(browser.field("Raises")).hasAccessibleDescription(Pattern.compile("is ambiguous"));
        browser.field("Raises").fill("100, 1500");
        browser.click("Camps");
        browser.field("angels, Home plane").fill(" earth ");
        browser.click("Naming");
        browser.field("English, Link").fill("from ");
        browser.choice("English, Order, place 1").selectOption("base");
        browser.choice("English, Order, place 5").selectOption("");
        browser.choice("English, Order, place 5").selectOption("upgrade");

        browser.click("Review and publish");
        browser.click("Publish to " + name);
        assertThat(browser.panel("Publish")).containsText(name + "@2 is published.");
        Shared.anyone().get("/v1/rulesets/" + name).has("""
                {rules: {bounties: {terms: {raises: [100, 1500]}}, xp: {camps: {angels: {homePlane: 'earth'}}},
                loot: {naming: {en: {link: 'from ', order: ['base', 'property', 'quality', 'prefix', 'upgrade']}}}}}""");
    }

    @Test
    void aTableLowInTheListAndARowJustAddedAreInView() {
        browser.page.setViewportSize(1280, 800);
        browser.open("{page: 'rulesets', rulesets: {table: 'dropEntries'}}");
        browser.page.locator("nav.side button").last().click();
        assertThat(browser.page.locator(".editor tbody tr").first()).isInViewport();

        browser.page.setViewportSize(390, 844);
        browser.click("Items");
        browser.field("Find a row").fill("sword");
        browser.field("New row: Item").fill("zither");
        browser.click("Add a row");
        assertThat(browser.field("zither, Name · English")).isFocused();
        assertThat(browser.field("zither, Name · English")).isInViewport();
        assertThat(browser.field("zither, Name · English")).hasAccessibleDescription("is required");
        assertThat(browser.field("zither, Name · French")).hasAttribute("aria-invalid", "false");
        assertThat(browser.page.locator(".floating")).hasCount(0);
    }

    @Test
    void everyTableOpensInBothLanguages() {
        browser.open("{page: 'rulesets', rulesets: {everything: true}}");
        int tables = Shared.anyone().get("/v1/tables").at("/items").size();
        Locator list = browser.page.locator("nav.side button");
        assertThat(list).hasCount(tables);
        browser.click("Français");

        List<String> empty = new ArrayList<>();
        for (int i = 0; i < tables; i++) {
            list.nth(i).click();
            String title = list.nth(i).innerText().strip();
            assertThat(browser.panel(title).locator("table")).isAttached();
            if (browser.panel(title).locator("tbody tr").count() == 0) {
                empty.add(title);
            }
        }
        assertEquals(
                List.of(
                        "Pistes",
                        "Récompenses de niveau",
                        "Monnaies de niveau",
                        "Matériaux de niveau",
                        "Objets de niveau",
                        "Gains",
                        "Paramètres des gains",
                        "Barèmes",
                        "Monnaies",
                        "Monnaies des qualités",
                        "Monnaies des propriétés",
                        "Valeurs des monstres",
                        "Offres",
                        "Prix en monnaies",
                        "Prix en matériaux",
                        "Prix en objets",
                        "Récompenses en monnaies",
                        "Récompenses en matériaux",
                        "Récompenses en objets"),
                empty);
    }
}
