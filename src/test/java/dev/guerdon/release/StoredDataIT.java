package dev.guerdon.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's service on the database of each release. Tests with an order come first, since the rest change the data. */
@ParameterizedClass(name = "release {0}")
@MethodSource("dev.guerdon.release.Release#all")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StoredDataIT {
    private static final TestClock CLOCK = new TestClock();
    private static Database database;
    private static Service service;

    private final Release release;
    private final TestRealm realm;

    StoredDataIT(Release release) {
        this.release = release;
        this.realm = new TestRealm(Story.REALM, holderOf("game"));
    }

    @BeforeParameterizedClassInvocation
    static void open(Release release) throws IOException, SQLException {
        CLOCK.advance(Duration.between(
                CLOCK.now(), Instant.parse(release.text(Release.CLOCK).strip())));
        database = new Database();
        database.sql(release.text(Release.DATABASE));
        service = Service.on(database, CLOCK.settings());
    }

    @AfterParameterizedClassInvocation
    static void close() throws IOException {
        if (service != null) {
            service.close();
        }
        database.close();
    }

    private Client holderOf(String key) {
        return service.anyone().withKey(release.document(Release.KEYS).get(key).asText());
    }

    @Test
    @Order(1)
    void everyRecordedAnswerStillHolds() {
        Client admin = holderOf("admin");
        assertThat(release.exchanges(Release.READS))
                .isNotEmpty()
                .allSatisfy(read -> read.sendAgain(admin).has(read.answer().toString()));
    }

    @Test
    @Order(2)
    void oldCommandsAndTicksGiveTheirFirstAnswersAndPayNothing() {
        JsonNode ledger = realm.get("/ledger?limit=1").is(200).body();
        assertThat(release.exchanges(Release.RETRIES)).isNotEmpty().allSatisfy(command -> {
            Answer again = command.sendAgain(command.path().contains(Story.REALM) ? realm.game() : holderOf("admin"))
                    .has(command.answer().toString());
            if (command.idempotencyKey() != null) {
                assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
            }
        });
        assertThat(realm.get("/ledger?limit=1").body()).isEqualTo(ledger);
    }

    @Test
    @Order(3)
    void aGameWithRulesOfItsOwnGoesOnFromWhatIsStored() {
        assumeTrue(Release.afterTheFirst().contains(release));
        TestRealm bazaar = new TestRealm(BazaarStory.REALM, holderOf("admin"));
        TestRealm ada = new TestRealm(BazaarStory.REALM, holderOf("player"));
        String kill = "{monster: 'ogre', killer: 'ada'}";

        holderOf("admin")
                .post("/v1/simulate/realm-replay", "{realm: 'bazaar', ruleset: 'bazaar@1'}")
                .has("{kills: {replayed: 2, changed: 0, skipped: 0}}");
        ada.post("/characters/ada/purchases", "{offer: 'darts'}").has("{balances: {currencies: {gems: 3}}}");
        bazaar.post("/characters/ada/purchases", "{offer: 'starterPack'}").refused(409, "offerLimitReached");
        bazaar.post("/kills", kill)
                .has("{gold: [{amount: 15}], awards: [{amount: 160}], drops: [{item: {base: 'arrow'}}]}");
        bazaar.post("/kills", kill).has("{drops: [{item: {base: 'comet'}}]}");
        // Darts and arrows are one item.
        bazaar.post("/characters/ada/consumptions", "{items: [{itemId: 'arrow', quantity: 280}]}")
                .is(200);
        new TestRealm(BazaarStory.REALM, holderOf("support"))
                .post("/transactions/trade-7/reversal", "{}")
                .has("{whole: true}");
        bazaar.assertBalanced();
    }

    @Test
    void aGamesOwnRulesetImportsAsTheStoredOneFromYamlAndFromAWorkbook() throws IOException {
        assumeTrue(Release.afterTheFirst().contains(release));
        Client admin = holderOf("admin");
        admin.send("POST", "/v1/rulesets/own/import", "application/yaml", release.bytes(Release.OWN_RULESET))
                .is(200);
        admin.get("/v1/rulesets/own/diff?from=" + BazaarStory.RULESET).has("{changes: []}");

        JsonNode overrides = admin.send(
                        "POST",
                        "/v1/imports?replace=own",
                        "application/octet-stream",
                        release.bytes(Release.OWN_WORKBOOK))
                .is(200)
                .at("/overrides");
        admin.post("/v1/rulesets", "{name: 'sheets', from: 'own', overrides: %s}", overrides)
                .is(201);
        admin.get("/v1/rulesets/sheets/diff?from=own").has("{changes: []}");
    }

    @Test
    void anExportedTableOfModifiersImportsAsTheStoredOnes() throws IOException {
        assumeTrue(Release.afterTheFirst().contains(release));
        holderOf("admin")
                .send(
                        "PUT",
                        "/v1/realms/bazaar/modifier-table?replace=true",
                        "application/octet-stream",
                        release.bytes(Release.MODIFIER_TABLE))
                .has("{added: [], changed: [], removed: []}");
    }

    @Test
    @Order(4)
    void theVoteTheGroundItemAndTheForgeOrderSettleWhenTheClockMoves() {
        String vote = realm.get("/votes").has("{items: [{open: true}]}").text("/items/0/id");
        List<String> fallen = realm.get("/ground").each("/items", "/id");
        String orders = "/characters/ada/forge-orders";
        String order = realm.get(orders).has("{items: [{ready: false}]}").text("/items/0/id");
        long listed = realm.get("/characters/bo/loot-list").number("/totalItems");

        CLOCK.advance(Duration.ofHours(24));
        database.awaitIdle(CLOCK);

        realm.get("/votes/" + vote).has("{open: false, winner: 'bo'}");
        realm.get("/characters/bo/loot-list").has("{totalItems: %d}", listed + 1);
        assertThat(realm.events("groundItemExpired"))
                .extracting(event -> event.get("groundItem").asText())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(fallen);
        assertThat(realm.events("forgeOrderReady")).hasSize(1);
        realm.post(orders + "/" + order + "/collection", "{}").has("{items: [{item: {quality: 'masterwork'}}]}");
        realm.assertBalanced();
    }

    @Test
    @Order(2)
    void recordedKillsAndAwardsReplayAsTheyWerePaid() {
        String replay = "{realm: '%s', ruleset: 'avalon@1', overrides: %s}";
        holderOf("designer")
                .post("/v1/simulate/realm-replay", replay, Story.REALM, "{}")
                .has("{kills: {replayed: 3, changed: 0, skipped: 0}, awards: {replayed: 1, changed: 0}}");
        holderOf("designer")
                .post(
                        "/v1/simulate/realm-replay",
                        replay,
                        Story.REALM,
                        "{loot: {tables: {dummy: {entries: {e100: {min: 2}}}}}}")
                .has("{kills: {changed: 3, gold: {before: 5, after: 5}, items: {tusk: {before: 3, after: 6}}}}");
    }

    @Test
    void storedKeysOpenWhatTheyDidAndNoMore() {
        holderOf("admin").get("/v1/keys").is(200);
        holderOf("designer").get("/v1/realms/arena").is(200);
        holderOf("designer").get("/v1/realms/avalon/ledger").refused(403, "forbidden");
        holderOf("game").get("/v1/rulesets/avalon/versions").is(200);
        holderOf("game").get("/v1/realms/outpost").refused(403, "forbidden");
        holderOf("revoked").get("/v1/rulesets").refused(401, "invalidKey");
        service.anyone().get("/v1/rulesets/duel").is(200);
        service.anyone().get("/v1/rulesets/avalon").refused(401, "keyRequired");
    }

    @Test
    void theStoredKingdomPlaysOn() {
        assertTheWatchIsPaidAndTheMusterMarches(Story.KINGDOM);
        realm.post(Story.KINGDOM + "/bounties/1/cancellation", "{}").refused(409, "bountySettled");
        realm.post(Story.KINGDOM + "/bounties", "{type: 'explore', position: {x: 5, y: 35}}")
                .has("{open: true}");
    }

    @Test
    void aSavedGameImportsWholeAndPlaysOn() {
        String saved = release.text(Release.SAVED_GAME);
        realm.post("/kingdoms/loaded/import", saved).is(200);
        // A later release may write a later format.
        realm.get("/kingdoms/loaded/export")
                .has(((ObjectNode) release.document(Release.SAVED_GAME))
                        .without("format")
                        .toString());
        assertTheWatchIsPaidAndTheMusterMarches("/kingdoms/loaded");
    }

    private void assertTheWatchIsPaidAndTheMusterMarches(String kingdom) {
        realm.post(kingdom + "/ticks", "{ticks: [{tick: 130}, {tick: 131}]}").has("""
                {ticks: [{settlements: [{bounty: '3', outcome: 'completed', tick: 71, shares: [{hero: 'a', gold: 200}]}],
                          orders: [{hero: 'b', type: 'gather'}]},
                         {orders: [{type: 'attack'}]}]}""");
        realm.assertBalanced();
    }

    @Test
    void anExportedRulesetImportsAsTheStoredOne() {
        Client designer = holderOf("designer");
        designer.send(
                        "POST",
                        "/v1/rulesets/imported/import",
                        "application/yaml",
                        release.text(Release.RULESET).getBytes(UTF_8))
                .has("{ruleset: 'imported@1', published: true}");
        designer.get("/v1/rulesets/imported/diff?from=" + Story.RULESET).has("{changes: []}");
    }

    @Test
    void newCommandsGoOnFromWhatIsStored() {
        long gold = realm.get("/characters/bo").number("/gold");
        long lastEvent = realm.get("/events?limit=1000").number("/nextAfter");
        // Ada had the last turn, and the last odd coin.
        realm.post("/kills", "{monster: 'dummy', killer: 'ada', party: 'turns', near: ['bo'], gold: 5}")
                .has("{drops: [{character: 'bo'}, {character: 'bo'}]}");
        realm.get("/characters/bo").has("{gold: %d}", gold + 3);
        realm.get("/events?limit=1&after=" + lastEvent).has("{items: [{number: %d, type: 'killPaid'}]}", lastEvent + 1);
        realm.post("/characters/zo%C3%A9/mail/collections", "{itemId: 'tusk', quantity: 3}")
                .is(200);
        holderOf("admin").post("/v1/keys", "{name: 'new', role: 'designer'}").is(201);
        holderOf("designer")
                .with("If-Match", "\"duel@3\"")
                .post("/v1/rulesets/duel/versions", "{overrides: {xp: {deathLoss: 30}}}")
                .has("{ruleset: 'duel@4'}");
        realm.assertBalanced();
    }

    @Test
    void everyRealmBalances() {
        Client admin = holderOf("admin");
        assertThat(admin.get("/v1/realms").each("/items", "/id"))
                .contains(Story.REALM)
                .allSatisfy(id -> new TestRealm(id, admin).assertBalanced());
    }
}
