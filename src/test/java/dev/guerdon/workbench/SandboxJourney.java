package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.guerdon.testing.Json.json;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SandboxJourney {
    private static final String PICKUP = "/characters/a/auto-pickup";
    private static final String DEPOSITS = "/characters/a/loot-list/deposits";

    @RegisterExtension
    final Visitor browser = new Visitor();

    private static TestRealm sandbox(String overrides) {
        TestRealm sandbox = TestRealm.sandbox(Shared.FIRST, overrides);
        sandbox.put("/parties/party", "{members: ['a', 'b']}").is(200);
        return sandbox;
    }

    private void play(TestRealm sandbox) {
        browser.open("{page: 'loot', loot: {tab: 'sandbox', monster: 'dummy', realm: '%s'}}", sandbox.id());
        browser.useADesignersKey();
    }

    private Locator buttonOf(String panel, String name) {
        return browser.panel(panel)
                .getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    private Locator rowsOf(String panel) {
        return browser.panel(panel).locator("li");
    }

    private void use(String item) {
        rowsOf("Bag")
                .filter(new Locator.FilterOptions().setHasText(item))
                .getByText("Use…")
                .click();
    }

    @Test
    void aNewSandboxGoesFromAKillToTheForgeAndIsFoundAgain() {
        ObjectNode overrides =
                (ObjectNode) json(TestRealm.dropping("item: 'longSword', guaranteed: true", "item: 'tusk'"));
        overrides.withObjectProperty("loot").put("lootListCapacity", 30);
        String ruleset = Shared.newRuleset(overrides.toString());
        browser.open("{page: 'loot', ruleset: '%s', loot: {tab: 'sandbox', monster: 'dummy'}}", ruleset);
        assertThat(browser.panel("Sandbox")).containsText("takes a designer's key");
        browser.useADesignersKey();
        browser.cut("/parties/party");
        browser.click("New sandbox");
        browser.click("Try again");

        browser.click("Kill one");
        for (String ballot : List.of("ada: Need", "bo: Pass", "cy: Greed")) {
            browser.click(ballot);
        }
        browser.click("ada picks up");
        assertThat(browser.panel("Bag")).containsText("Tusk");
        browser.click("Claim");
        use("Long Sword");
        assertThat(browser.panel("Bag")).containsText("Price: Gold 2,000 · Coal 5 · Iron 10 · Wait 24 hours");
        assertThat(buttonOf("Bag", "Forge quality")).isDisabled();
        browser.click("Grant gold, materials and shards");
        browser.click("Forge quality");
        browser.click("Skip the wait");
        buttonOf("Forge", "Collect").click();
        assertThat(browser.panel("Bag")).containsText("Masterwork Long Sword");

        browser.click("Deposit samples");
        assertThat(browser.panel("Mail")).containsText("10 rows");
        browser.choice("Sort by").selectOption("name");
        browser.field("Search").fill("battle");
        assertThat(rowsOf("Loot list")).hasText(new Pattern[] {Pattern.compile("Battle Axe")});
        buttonOf("Mail", "Collect").first().click();
        assertThat(rowsOf("Mail")).hasCount(9);

        browser.open();
        browser.goTo("Loot");
        browser.click("Sandbox");
        Locator own = rowsOf("Sandboxes").filter(new Locator.FilterOptions().setHasText(ruleset + "@1"));
        browser.choice("Ruleset").selectOption(ruleset + "@1");
        assertThat(own).hasCount(1);
        own.getByText("Open").click();
        assertThat(browser.panel("Bag")).containsText("Masterwork Long Sword");
    }

    @Test
    void thePickupOnShowIsThePickupThatIsSaved() {
        TestRealm sandbox = sandbox("{}");
        play(sandbox);
        assertThat(browser.field("Weapons")).isChecked();
        // A read is answered before the changes are made, and reaches the page in the middle of them.
        List<Runnable> lateAnswers = new ArrayList<>();
        browser.page.route(
                "**" + PICKUP,
                route -> {
                    Route.FulfillOptions answer = new Route.FulfillOptions().setResponse(route.fetch());
                    lateAnswers.add(() -> route.fulfill(answer));
                },
                new Page.RouteOptions().setTimes(1));
        browser.page.waitForCondition(() -> !lateAnswers.isEmpty());
        Held saves = browser.hold(PICKUP);
        List.of("Weapons", "Rings", "Ores")
                .forEach(category -> browser.field(category).uncheck());
        lateAnswers.get(0).run();
        List.of("Armour", "Necklaces", "Large potions", "Monster parts")
                .forEach(category -> browser.field(category).uncheck());
        browser.field("Pick up automatically").check();
        assertThat(browser.panel("Pickup")).containsText("Saving…");
        saves.release();

        assertThat(browser.panel("Pickup")).containsText("Saved");
        assertThat(browser.panel("Pickup").locator("input:checked")).hasCount(2);
        sandbox.get(PICKUP).has("{enabled: true, categories: ['ancientStones']}");

        browser.page.route("**" + PICKUP, route -> {
            if (route.request().method().equals("PUT")) {
                route.abort("connectionreset");
            } else {
                route.fallback();
            }
        });
        browser.field("Ores").click();
        assertThat(browser.named(AriaRole.BUTTON, "Try again")).isVisible();
        assertThat(browser.field("Ores")).not().isChecked();
        browser.page.unrouteAll();
        browser.click("Try again");
        assertThat(browser.field("Ores")).isChecked();
        assertThat(browser.panel("Pickup")).containsText("Saved");
        sandbox.get(PICKUP).has("{categories: ['ancientStones', 'ores']}");

        browser.field("Slots to keep free").fill("3");
        browser.field("Slots to keep free").fill("3.5");
        assertThat(browser.panel("Pickup")).containsText("Not saved: it is still 3");
        sandbox.get(PICKUP).has("{keepFreeSlots: 3}");
    }

    @Test
    void everyRowIsCountedAndCanBeReachedAndAnotherCharacterStartsAtPageOne() {
        ObjectNode overrides = (ObjectNode) json(TestRealm.dropping("item: 'dagger', min: 150"));
        overrides.withObjectProperty("loot").put("lootListCapacity", 3).put("lootListPageRows", 1);
        TestRealm sandbox = sandbox(overrides.toString());
        for (String base : List.of("tusk", "ironOre", "starStone")) {
            sandbox.post(DEPOSITS, "{item: {base: '%s'}}", base).is(200);
        }
        sandbox.post(DEPOSITS, "{item: {base: 'dagger'}, quantity: 1000}").is(200);
        sandbox.post(DEPOSITS, "{item: {base: 'dagger'}, quantity: 16}").is(200);
        sandbox.post("/characters/b/loot-list/deposits", "{item: {base: 'longBow'}}")
                .is(200);
        Answer kill = sandbox.post("/kills", "{monster: 'dummy', killer: 'a'}").is(200);
        long onTheGround = kill.each("/drops", "/destination").stream()
                .filter("ground"::equals)
                .count();
        play(sandbox);

        assertThat(browser.panel("On the ground")).containsText(onTheGround + " rows");
        long mailed = sandbox.get("/characters/a/mail").number("/totalItems");
        assertThat(browser.panel("Mail")).containsText(String.format(Locale.UK, "%,d rows", mailed));
        buttonOf("Mail", "Next").click();
        assertThat(browser.panel("Mail")).containsText("Page 2 of " + (mailed + 9) / 10);

        for (int page = 2; page <= 3; page++) {
            buttonOf("Loot list", "Next").click();
        }
        assertThat(rowsOf("Loot list")).containsText("Tusk");
        browser.click("Claim");
        assertThat(browser.panel("Loot list")).containsText("Page 2 of 2");
        Held otherList = browser.hold("/characters/b/loot-list");
        browser.click("b");
        otherList.awaitOne();
        assertThat(rowsOf("Loot list")).hasCount(0);
        otherList.release();
        assertThat(rowsOf("Loot list")).containsText("Long Bow");
    }

    @Test
    void aBagIsEmptiedInEveryWayWithThePriceFirst() {
        TestRealm sandbox = sandbox("{}");
        sandbox.grant("a", "{base: 'longSword', prefix: {key: 'poison', roll: 8}}", 1);
        sandbox.grant("a", "{base: 'dagger', prefix: {key: 'poison', roll: 13}}", 1);
        sandbox.grant("a", "{base: 'tusk'}", 5);
        play(sandbox);

        use("Long Sword");
        assertThat(browser.panel("Bag")).containsText("Missing: Poison shards 32");
        use("Dagger");
        assertThat(browser.panel("Bag")).containsText("Poison shards 45");
        browser.click("Dismantle");
        assertThat(rowsOf("Bag")).hasCount(2);
        use("Long Sword");
        browser.click("Enchant the prefix");
        assertThat(browser.panel("Bag")).containsText("Price: Poison shards 42");
        sandbox.get("/characters/a/bag").has("{shards: {poison: 13}}");

        use("Tusk");
        browser.click("Drop for good");
        assertThat(browser.panel("Bag")).containsText("Tusk ×4");
        browser.field("The whole stack").check();
        browser.click("Give to b ×4");
        assertThat(rowsOf("Bag")).hasCount(1);
        sandbox.get("/characters/b/bag").has("{items: [{itemId: 'tusk', quantity: 4}]}");
        browser.click("Empty the bag…");
        browser.confirm("Drop everything");
        assertThat(browser.panel("Bag")).containsText("Free slots: 50 of 50");
        sandbox.assertBalanced();
    }

    @Test
    void aLostAnswerOrASecondClickPaysOnce() {
        TestRealm sandbox = sandbox(TestRealm.dropping("item: 'tusk'"));
        sandbox.post(DEPOSITS, "{item: {base: 'ironOre'}}").is(200);
        sandbox.post(DEPOSITS, "{item: {base: 'tusk'}, quantity: 2}").is(200);
        play(sandbox);

        browser.cut("/kills");
        browser.click("Kill ten");
        browser.click("Try again");
        assertThat(rowsOf("Kills")).hasCount(10);
        assertEquals(10, sandbox.get("/ground").at("/items").size());

        Held claims = browser.hold("/claims");
        Locator claim = buttonOf("Loot list", "Claim");
        claim.first().dblclick();
        claims.awaitOne();
        assertThat(claim.first()).isDisabled();
        claims.release();
        assertThat(claim).hasCount(1);
        claim.dblclick();
        assertThat(browser.panel("Bag")).containsText("Tusk");
        assertThat(claim).isEnabled();
        sandbox.get("/characters/a/loot-list").has("{totalItems: 1}");
        assertThat(browser.page.getByRole(AriaRole.ALERT)).hasCount(0);
    }

    @Test
    void quickKillsAllCountAndUseTheModeOnShow() {
        TestRealm sandbox = sandbox(TestRealm.dropping("item: 'tusk'"));
        play(sandbox);

        browser.choice("Mode").waitFor();
        Held modeChange = browser.hold("/parties/party");
        browser.choice("Mode").selectOption("roundRobin");
        browser.named(AriaRole.BUTTON, "Kill one").dblclick();
        modeChange.release();
        assertThat(rowsOf("Kills")).hasCount(2);
        sandbox.get("/parties/party").has("{mode: 'roundRobin', members: ['a', 'b']}");
        for (String character : List.of("a", "b")) {
            assertThat(rowsOf("Kills").filter(new Locator.FilterOptions().setHasText("turn of " + character)))
                    .hasCount(1);
        }
    }

    @Test
    void aLinkToALiveRealmOffersNoCommandEvenToAnAdmin() {
        TestRealm live = TestRealm.of(2, "{}");
        browser.open("{page: 'loot', loot: {tab: 'sandbox', realm: '%s'}}", live.id());
        browser.useKey(Shared.admin()
                .post("/v1/keys", "{name: 'admin', role: 'admin'}")
                .text("/key"));

        assertThat(browser.page.locator("main")).containsText("is a live realm");
        assertThat(browser.panel("Kills").or(browser.panel("Forge"))).hasCount(0);
    }

    @Test
    void votesStayInOrderAndShowHowTheyEnded() {
        TestRealm sandbox = sandbox(TestRealm.dropping("item: 'longSword', guaranteed: true"));
        List<String> votes = new ArrayList<>();
        List<String> prizes = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            votes.add(sandbox.openVote());
            Answer vote = sandbox.get(votes.get(i));
            prizes.add(vote.text("/prize/item/stat/name") + " " + vote.number("/prize/item/stat/value"));
            Shared.CLOCK.advance(Duration.ofSeconds(9));
        }
        play(sandbox);
        assertThat(rowsOf("Votes")).containsText(prizes.toArray(String[]::new));

        browser.click("a: Pass");
        assertThat(rowsOf("Votes").first().locator(".tag").last()).hasText("Pass");
        Shared.CLOCK.advance(Duration.ofSeconds(3));
        assertThat(rowsOf("Ended votes")).containsText("b wins");
        assertThat(rowsOf("Ended votes"))
                .containsText("rolled " + sandbox.get(votes.get(0)).number("/rounds/0/rolls/0/roll"));
        assertThat(rowsOf("Ended votes")).containsText("No answer, counted as greed");

        browser.click("End the vote now");
        assertThat(rowsOf("Votes")).hasCount(1);
        assertThat(rowsOf("Votes")).containsText(prizes.get(2));
        browser.page.reload();
        assertThat(rowsOf("Ended votes")).containsText(new String[] {prizes.get(1), prizes.get(0)});
    }

    @Test
    void aKillIsToldInFrenchAfterTheLanguageChangesAndFitsAPhone() {
        play(sandbox(TestRealm.dropping("item: 'longSword', guaranteed: true", "item: 'tusk'")));
        browser.click("Kill one");
        assertThat(rowsOf("Kills")).containsText("Long Sword");

        browser.click("Français");
        browser.page.setViewportSize(360, 740);
        assertThat(rowsOf("Victoires")).containsText("Mis au vote.");
        assertThat(browser.page.locator("main")).not().containsText(Pattern.compile("Sword|Tusk|ground|Dummy"));
        assertEquals(360, browser.page.evaluate("document.documentElement.scrollWidth"));
    }
}
