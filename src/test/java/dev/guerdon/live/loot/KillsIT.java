package dev.guerdon.live.loot;

import static dev.guerdon.testing.TestRealm.dropping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.SeededLuck;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.DefaultRuleset;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KillsIT {
    private static final String KILL = "{monster: 'dummy', killer: 'a', party: 'p', near: ['b', 'c']}";

    private static TestRealm party(String mode, String... drops) {
        TestRealm realm = TestRealm.of(4, dropping(drops));
        realm.put("/parties/p", "{members: ['a', 'b', 'c'], mode: '%s'}", mode).is(200);
        return realm;
    }

    @Test
    void goldIsSplitAmongThoseNearAndLeftOverCoinsTakeTurns() {
        TestRealm realm = party("individual");
        String kill = "{monster: 'slime', killer: 'c', party: 'p', near: ['a'], gold: 5}";
        realm.post("/kills", kill).has("{gold: [{character: 'a', amount: 3}, {character: 'c', amount: 2}]}");
        realm.via(Shared.SECOND)
                .post("/kills", kill)
                .has("{gold: [{character: 'a', amount: 2}, {character: 'c', amount: 3}]}");
        realm.get("/characters").has("{items: [{gold: 5}, {gold: 0}, {gold: 5}, {gold: 0}]}");
    }

    @Test
    void aRecordedSeedGivesTheSameGoldAndDrops() {
        TestRealm realm = TestRealm.of(1, "{}");
        DropTables tables = DefaultRuleset.rules().loot();
        Monster ettin = tables.rules().monsters().get("ettin");
        for (int i = 0; i < 20; i++) {
            Answer kill = realm.get("/kills/"
                    + realm.post("/kills", "{monster: 'ettin', killer: 'a'}").text("/id"));
            long seed = Long.parseLong(kill.text("/seed"));
            assertThat(kill.number("/gold/0/amount"))
                    .isEqualTo(DropTables.gold(ettin, new KillLuck(seed, SeededLuck::new).forGold()));
            assertThat(kill.each("/drops", "/item/name"))
                    .isEqualTo(TestRules.drops(tables, "ettin", new KillLuck(seed, SeededLuck::new).forDrops()).stream()
                            .map(drop -> new Appraisal(tables.rules(), drop.item()).name(Language.ENGLISH))
                            .toList());
        }
    }

    @Test
    void onlyMembersTakePart() {
        TestRealm realm = party("roundRobin", "item: 'dagger'");
        realm.refuses(422, "againstRules", "/kills", "{monster: 'dummy', killer: 'a', party: 'p', near: ['d']}");
        realm.post("/kills", "{monster: 'dummy', killer: 'd', party: 'p'}").refused(422, "againstRules", "/killer");
        realm.post("/kills", "{monster: 'dummy', killer: 'a', near: ['a', 'b']}")
                .refused(422, "againstRules", "/near/1");
        realm.post("/kills", "{monster: 'kraken', killer: 'a'}").refused(422, "againstRules", "/monster");
        realm.post("/kills", "{monster: 'dummy', killer: 'a', party: 'q'}").refused(404, "partyNotFound");
        realm.refuses(
                404,
                "characterNotFound",
                "/kills",
                "{monster: 'dummy', killer: 'a', party: 'realm', near: ['nobody']}");
        realm.get("/kills/none").refused(404, "killNotFound");
    }

    @Test
    void aKillIdPaysOnceWhateverTheKey() {
        TestRealm realm = party("individual");
        String kill = "{monster: 'slime', killer: 'a', gold: 7, killId: 'k'}";
        assertThat(Set.copyOf(Together.run(
                        10,
                        i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                                .post("/kills", kill)
                                .is(200)
                                .text())))
                .hasSize(1);
        assertThat(realm.post("/kills", kill).header("Idempotent-Replayed")).isEqualTo("true");
        realm.refuses(409, "killAlreadyPaid", "/kills", kill.replace("'a'", "'b'"));
        realm.get("/characters/a").has("{gold: 7}");
    }

    @Test
    void theRealmWidePartyIsEveryoneAndAlwaysRandom() {
        TestRealm realm = party("individual", "item: 'tusk'");
        realm.put("/parties/realm", "{mode: 'individual'}").refused(422, "againstRules", "/mode");
        realm.put("/parties/realm", "{mode: 'random'}").is(200);
        realm.get("/parties/realm").has("{mode: 'random'}");
        realm.post("/kills", "{monster: 'dummy', killer: 'd', party: 'realm', near: ['a'], gold: 4}")
                .has("{mode: 'random', gold: [{amount: 2}, {amount: 2}], drops: [{sharing: 'random'}]}");
    }

    @Test
    void aPartyKeepsItsOrderAndCanBeDisbanded() {
        TestRealm realm = party("roundRobin");
        realm.put("/parties/p", "{members: ['d', 'c', 'a']}").has("{members: ['a', 'c', 'd'], mode: 'roundRobin'}");
        realm.put("/parties/p", "{members: ['a', 'a']}").refused(400, "invalidRequest", "/members/1");
        realm.put("/parties/p", "{members: ['nobody']}").refused(404, "characterNotFound");
        realm.put("/parties/q", "{members: []}").has("{mode: 'individual'}");
        realm.game().delete("/v1/realms/" + realm.id() + "/parties/p").is(200);
        realm.get("/parties/p").refused(404, "partyNotFound");
    }

    @Test
    void theAnswerSaysWhereEachThingWentAndWhy() {
        TestRealm realm = party(
                "individual",
                "item: 'smallHealthPotion'",
                "item: 'tusk'",
                "item: 'ironOre', min: 3",
                "item: 'largeHealthPotion'");
        realm.post("/kills", KILL)
                .has("{drops: [{reason: 'neverPickedUp'}, {destination: 'ground', reason: 'pickupOff'}, {}, {}]}");
        realm.get("/characters/a/auto-pickup")
                .has(
                        "{enabled: false, categories: ['ancientStones', 'armour', 'largePotions', 'monsterParts', 'necklaces', 'ores', 'rings', 'weapons']}");
        realm.put("/characters/a/auto-pickup", "{enabled: true, categories: ['spoons']}")
                .refused(422, "againstRules", "/categories/0");
        realm.put(
                        "/characters/a/auto-pickup",
                        "{enabled: true, categories: ['ores', 'largePotions'], keepFreeSlots: 48}")
                .is(200);
        realm.post("/kills", KILL).has("""
                {drops: [{destination: 'ground', reason: 'neverPickedUp'},
                         {destination: 'ground', reason: 'filteredOut', character: 'a', sharing: 'killer'},
                         {destination: 'bag', quantity: 2, text: 'It goes to a, the killer. Auto-pickup put it in the bag.'},
                         {destination: 'ground', quantity: 1, reason: 'slotsKeptFree'},
                         {destination: 'ground', reason: 'slotsKeptFree'}]}""");

        realm.put("/characters/a/auto-pickup", "{enabled: true}");
        realm.put("/characters/a/bag", "{slots: 3}").has("{freeSlots: 1}");
        realm.post("/characters/a/minings", "{ore: 'silverOre', quantity: 2}")
                .has("{items: [{destination: 'bag', quantity: 1}, {destination: 'ground', reason: 'bagFull'}]}");
        realm.post("/characters/b/minings", "{ore: 'silverOre'}").has("{items: [{reason: 'pickupOff'}]}");
        realm.post("/characters/b/minings", "{ore: 'tusk'}").refused(422, "againstRules", "/ore");
        realm.assertBalanced();
    }

    @Test
    void aWinnerWithAFullBagAndOnePlaceInTheListLosesNothing() {
        TestRealm realm = party("individual", "item: 'longSword', guaranteed: true, min: 3");
        realm.grant("a", "{base: 'tusk'}", 50);
        realm.post("/characters/a/loot-list/deposits", "{item: {base: 'tusk'}, quantity: 199}");
        realm.post("/kills", "{monster: 'dummy', killer: 'a'}")
                .has(
                        "{drops: [{destination: 'lootList', sharing: 'alone'}, {destination: 'mail', reason: 'lootListFull'}, {destination: 'mail'}]}");
        realm.get("/characters/a/loot-list").has("{totalItems: 200}");
        realm.get("/characters/a/mail").has("{totalItems: 2}");
        assertThat(realm.events("itemMailed")).hasSize(2);
    }

    @Test
    void aGroundItemGoesToOneCharacterOrExpiresIntoASink() {
        TestRealm realm = party("individual", "item: 'tusk', min: 3", "item: 'ironOre', min: 2");
        List<String> ground = realm.post("/kills", KILL).each("/drops", "/groundItem");
        assertThat(Together.run(
                        8,
                        i -> realm.post(
                                        "/ground/" + ground.get(0) + "/pickups",
                                        "{character: '%s'}",
                                        TestRealm.name(i % 4))
                                .status()))
                .containsOnlyOnce(200)
                .containsOnly(200, 409);

        Shared.CLOCK.advance(Duration.ofMinutes(10).minusMillis(1));
        Shared.awaitIdle();
        realm.post("/ground/" + ground.get(1) + "/pickups", "{character: 'd', quantity: 1}")
                .has("{items: [{destination: 'bag', quantity: 1}]}");
        realm.get("/ground").has("{items: [{id: '%s', stack: {itemId: 'ironOre', quantity: 1}}]}", ground.get(1));
        Shared.CLOCK.advance(Duration.ofMillis(1));
        realm.refuses(409, "groundItemGone", "/ground/" + ground.get(1) + "/pickups", "{character: 'd'}");
        realm.get("/ledger?limit=1")
                .has("{items: [{cause: 'groundExpiry', to: {kind: 'sink'}, key: 'ironOre', quantity: 1}]}");
        realm.get("/characters/a/history?item=ironOre")
                .has(
                        "{items: [{cause: 'groundExpiry'}, {cause: 'pickup', to: {owner: 'd'}}, {cause: 'kill', fellFor: 'a'}]}");
        assertThat(realm.events("groundItemExpired")).hasSize(1);
        realm.assertBalanced();
    }

    @Test
    void statementsGrowNeitherWithHistoryNorWithThePartyAndItsDrops() throws SQLException, IOException {
        String[] drops = {"item: 'tusk'", "item: 'smallManaPotion'", "item: 'longSword', guaranteed: true"};
        TestRealm small = party("random", drops);
        TestRealm large = TestRealm.of(
                40,
                dropping(Collections.nCopies(16, drops).stream()
                        .flatMap(Arrays::stream)
                        .toArray(String[]::new)));
        List<String> everyone = IntStream.range(0, 40)
                .mapToObj(i -> "'" + TestRealm.name(i) + "'")
                .toList();
        large.put("/parties/p", "{members: %s, mode: 'random'}", everyone).is(200);
        IntStream.range(0, 40)
                .forEach(i -> large.put("/characters/" + TestRealm.name(i) + "/auto-pickup", "{enabled: true}"));
        IntStream.range(0, 3)
                .forEach(i -> small.put("/characters/" + TestRealm.name(i) + "/auto-pickup", "{enabled: true}"));
        String kill = "{monster: 'dummy', killer: 'a', party: 'p', near: %s, gold: 1001}";

        List<String> onTheFirstDay =
                statementsOf(() -> small.post("/kills", kill, "['b', 'c']").is(200));
        IntStream.range(0, 200)
                .forEach(i -> small.post("/kills", kill, "['b', 'c']").is(200));
        assertThat(statementsOf(() -> small.post("/kills", kill, "['b', 'c']").is(200)))
                .isEqualTo(onTheFirstDay);
        assertThat(statementsOf(() -> large.post("/kills", kill, everyone).is(200)))
                .hasSameSizeAs(onTheFirstDay);
    }

    private static List<String> statementsOf(Runnable kill) throws SQLException, IOException {
        return Shared.DATABASE.transactionsDuring(kill).stream()
                .filter(one -> one.toString().contains("insert into idempotency"))
                .findFirst()
                .orElseThrow();
    }
}
