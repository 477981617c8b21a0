package dev.guerdon.live.privacy;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Market;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.SmallGame;
import dev.guerdon.testing.TestRealm;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

class ErasureIT {
    /** It has what JSON, LIKE and regular expressions each escape, between two parts that a search can find. */
    private final String name = "Zoé" + Shared.newName();

    private final String id = name + "%_\\\".(";
    private final String quoted = TextNode.valueOf(id).toString();
    private final String path = "/characters/" + URLEncoder.encode(id, UTF_8);
    private final String note = "Lives at " + Shared.newName() + " Street";

    private static List<String> tablesWith(String text) throws SQLException {
        String everyTable = Shared.DATABASE
                .sql("select tablename from pg_tables where schemaname = 'public' and tablename not like 'ruleset%'")
                .stream()
                .map(table -> "select '%1$s' where exists (select from %1$s t where strpos(t::text, '%2$s') > 0)"
                        .formatted(table, text))
                .collect(Collectors.joining(" union all "));
        List<String> found = new ArrayList<>(Shared.DATABASE.sql(everyTable));
        for (String table :
                Shared.DATABASE.sql("select table_name from information_schema.columns where column_name = 'packed'")) {
            if (Shared.DATABASE.unpacked("packed from " + table).stream().anyMatch(stored -> stored.contains(text))) {
                found.add(table);
            }
        }
        return found;
    }

    private static void awaitScrubbing(TestRealm realm) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Shared.DATABASE
                        .sql("select 1 from erasure where former_id is not null and realm = '" + realm.id() + "'")
                        .isEmpty());
    }

    /** Returns a vote that the character alone has not voted in. */
    private String liveAFullLife(TestRealm realm) {
        realm.put(path, "{level: 5, race: 'angel'}").is(200);
        realm.put(path + "/bag", "{slots: 9}").is(200);
        realm.put("/parties/p", "{members: [%s, 'a'], mode: 'individual'}", quoted)
                .is(200);
        realm.with("Idempotency-Key", "first")
                .post(path + "/grants", "{gold: 5000, materials: {iron: 10, coal: 5}, note: '%s'}", note)
                .is(200);
        realm.post(
                        path + "/forge-orders",
                        "{itemId: '%s'}",
                        realm.grant(URLEncoder.encode(id, UTF_8), "{base: 'longSword'}", 1))
                .is(200);
        realm.post(
                        "/transactions",
                        "{id: 'deal', note: '%s', steps: [{from: %s, to: 'a', gold: 7}, {from: 'a', to: 'b', gold: 1}]}",
                        note,
                        quoted)
                .is(200);
        realm.post("/transactions/" + realm.transact("[{to: %s, gold: 1}]", quoted) + "/reversal", "{}")
                .is(200);
        realm.post("/xp-awards", "{action: 'attack', actor: 'a', target: {character: %s}}", quoted)
                .is(200);
        realm.post("/xp-awards", "{action: 'turn', actor: %s}", quoted).is(200);
        realm.post(path + "/purchases", "{offer: 'gift'}").is(200);
        realm.post(path + "/loot-list/deposits", "{item: {base: 'tusk'}, quantity: 203}")
                .is(200);
        realm.asPlayer(URLEncoder.encode(id, UTF_8))
                .post(path + "/loot-list/claims", "{itemId: 'tusk'}")
                .is(200);
        String kill = "{monster: 'dummy', killer: %s, party: 'p', near: ['a'], gold: 4, killId: '%s'}";
        String ended = "/votes/" + realm.post("/kills", kill, quoted, "won").text("/drops/1/vote");
        realm.post(ended + "/ballots", "{character: 'a', choice: 'pass'}").is(200);
        realm.post(ended + "/ballots", "{character: %s, choice: 'need'}", quoted)
                .has("{winner: %s}", quoted);
        String open = "/votes/" + realm.post("/kills", kill, quoted, "open").text("/drops/1/vote");
        realm.post(open + "/ballots", "{character: 'a', choice: 'greed'}").is(200);
        return open;
    }

    private static TestRealm newRealm() {
        TestRealm realm = TestRealm.of(2, TestRealm.dropping("item: 'tusk'", "item: 'copperRing', guaranteed: true"));
        realm.publish("{loot: {offers: {gift: {reward: {gold: 1}}}}}");
        return realm;
    }

    @Test
    void anExportHasAllThatIsHeld() {
        TestRealm realm = newRealm();
        liveAFullLife(realm);
        Answer export = realm.get(path + "/export")
                .has("""
        {character: {id: %s, level: 5}, settings: {slots: 9, autoPickup: false}, bag: [{itemId: 'tusk'}], parties: ['p'],
         forge: [{item: {base: 'longSword'}}], purchases: [{offer: 'gift', times: 1}], history: %s, nextCursor: null}""", quoted, realm.get(path + "/history").at("/items"));
        assertThat(export.each("/votes", "/won")).containsExactlyInAnyOrder("true", "");
        assertThat(export.each("/lootList", "/quantity")).contains("199");
        assertThat(export.each("/mail", "/quantity")).contains("3");
        assertThat(export.each("/history", "/note")).contains(note);
    }

    @Test
    void afterAnErasureTheDatabaseHoldsNeitherTheIdNorTheNotes() throws SQLException {
        TestRealm realm = newRealm();
        String openVote = liveAFullLife(realm);
        realm.post("/characters/b/grants", "{gold: 1, note: 'Of someone else'}").is(200);
        Shared.awaitIdle();
        assertThat(tablesWith(name))
                .contains(
                        "kill",
                        "vote",
                        "party",
                        "event",
                        "idempotency",
                        "posted_transaction",
                        "purchase",
                        "token_stamp",
                        "ground_item",
                        "forge_order");
        long entriesOfOther = realm.get("/characters/b/history").at("/items").size();

        TestRealm support = realm.asNewKey("privacy-desk", "support").with("Idempotency-Key", "erase");
        Answer erased = support.post(path + "/erasure", "{reason: 'request'}").is(200);
        String alias = erased.text("/alias");
        realm.get(path).refused(404, "characterNotFound");
        realm.get(openVote).has("{open: false, winner: 'a'}");
        realm.get("/parties/p").has("{members: ['a']}");
        realm.assertBalanced();
        awaitScrubbing(realm);

        assertThat(tablesWith(name)).isEmpty();
        assertThat(tablesWith(note)).isEmpty();
        realm.assertBalanced();
        assertThat(realm.get("/holdings").each("/items", "/account/kind")).doesNotContain("forge", "vote", "mail");
        realm.get("/transactions/" + erased.header("Transaction-Id"))
                .has("{cause: 'erasure', reason: 'request', by: 'privacy-desk'}");
        realm.get("/transactions/deal")
                .has("{note: null, movements: [{from: {owner: '%s'}, quantity: 7}, {quantity: 1}]}", alias);
        assertThat(realm.get("/characters/b/history").each("/items", "/note"))
                .hasSize((int) entriesOfOther)
                .contains("Of someone else");
        realm.get("/kills/won").has("{killer: '%s'}", alias);
        assertThat(realm.events("characterErased"))
                .containsExactly(json("{alias: '%s', check: '%s'}", alias, DigestUtils.sha256Hex(alias + ":" + id)));

        realm.put(path, "{level: 1, race: 'angel'}").has("{gold: 0}");
        assertThat(support.post(path + "/erasure", "{reason: 'request'}").text())
                .isEqualTo(erased.text());
        realm.with("Idempotency-Key", "first")
                .post(path + "/grants", "{gold: 5000, materials: {iron: 10, coal: 5}, note: '%s'}", note)
                .is(200);
        realm.post("/kills", "{monster: 'dummy', killer: %s, party: 'p', near: ['a'], gold: 4, killId: 'won'}", quoted)
                .is(200);
        realm.get(path + "/history").has("{items: []}");
        Shared.CLOCK.advance(Duration.ofDays(1));
        Shared.awaitIdle();
        assertThat(realm.events("forgeOrderReady")).isEmpty();
    }

    @Test
    void untilItIsDoneTheIdCannotBeUsedAndTheAuditBalances() throws SQLException {
        TestRealm realm = Market.open();
        realm.transact("[{to: 'a', gold: 9}, {from: 'a', to: 'b', gold: 2}]");
        try (Connection ignored = Shared.DATABASE.holding(
                "select pg_advisory_xact_lock(hashtextextended(E'erasures\\n" + realm.id() + "', 0))")) {
            String alias = realm.post("/characters/a/erasure", "{}").is(200).text("/alias");
            realm.put("/characters/a", "{}").refused(409, "erasureInProgress");
            realm.post("/characters", "{characters: [{id: 'a'}]}").refused(409, "erasureInProgress", "/characters/0");
            String ofRealm = " where realm = '" + realm.id() + "' and to_owner = 'a'";
            Shared.DATABASE.sql("update ledger_entry set to_owner = '" + alias + "'" + ofRealm);
            realm.assertBalanced();
            for (String other : List.of("quantity = 1", "to_owner = 'c'", "note = 'new'", "made_by = 'x'")) {
                assertThatThrownBy(() -> Shared.DATABASE.sql(
                                "update ledger_entry set " + other + " where realm = '" + realm.id() + "'"))
                        .hasMessageContaining("append-only");
            }
        }
        awaitScrubbing(realm);
        realm.put("/characters/a", "{}").is(200);
        realm.assertBalanced();
    }

    @Test
    void whatTheGameNamedAlikeKeepsItsName() {
        TestRealm realm = SmallGame.dropping("item: 'arrow'");
        realm.put("/characters/arrow", "{}").is(200);
        realm.put("/characters/monsters", "{}").is(200);
        realm.post("/kills", "{monster: 'dummy', killer: 'arrow', killId: 'arrow', gold: 1}")
                .is(200);
        String alias = realm.post("/characters/arrow/erasure", "{}").text("/alias");
        String ofNothing = realm.post("/characters/monsters/erasure", "{}").header("Transaction-Id");
        realm.get("/transactions/" + ofNothing).has("{cause: 'erasure', by: 'game', movements: []}");
        awaitScrubbing(realm);
        realm.get("/kills/arrow")
                .has(
                        "{id: 'arrow', killer: '%1$s', drops: [{itemId: 'arrow', character: '%1$s', item: {base: 'arrow'}}]}",
                        alias);
        realm.get("/ledger?cause=kill&asset=gold")
                .has("{items: [{reference: 'arrow', from: {owner: 'monsters'}, to: {owner: '%s'}}]}", alias);
    }

    @Test
    void aWarningAboutAnotherHolderLosesBothNames() throws SQLException {
        TestRealm realm = Market.withExternalBags();
        realm.put(path, "{}").is(200);
        String sword = realm.post("/characters/a/grants", "{items: [{item: {base: 'sword'}}], freeSlots: 1}")
                .text("/items/0/itemId");
        realm.post(path + "/consumptions", "{items: [{itemId: '%s'}]}", sword).has("{warnings: [{holder: 'a'}]}");
        realm.post(path + "/erasure", "{}").is(200);
        awaitScrubbing(realm);
        assertThat(tablesWith(name)).isEmpty();
    }

    @Test
    void aVoteWhoseVotersAreAllErasedLosesItsPrize() {
        TestRealm realm = TestRealm.of(2, TestRealm.dropping("item: 'starStone'"));
        String vote = realm.openVote();
        realm.post("/characters/a/erasure", "{}").is(200);
        realm.get(vote).has("{open: true, voters: [{character: 'b'}]}");
        String alias = realm.post("/characters/b/erasure", "{}").text("/alias");
        realm.get(vote).has("{open: false, winner: '%s'}", alias);
        realm.get("/holdings").has("{items: []}");
        realm.assertBalanced();
    }
}
