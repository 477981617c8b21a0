package dev.guerdon.live.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class LedgerIT {
    private final TestRealm realm = TestRealm.of(2, "{}");

    @Test
    void aHistoryTellsWhereASwordWent() {
        String sword = realm.grant("a", "{base: 'longSword'}", 1);
        realm.post("/characters/a/grants", "{gold: 5, items: [{item: {base: 'dagger'}}]}");
        realm.post("/characters/a/transfers", "{to: 'b', items: [{itemId: '%s'}], note: 'A loan'}", sword)
                .is(200);
        realm.post("/characters/b/dismantlings", "{itemId: '%s'}", sword).is(200);

        realm.get("/characters/a/history?item=longSword").has("""
                {items: [{cause: 'transfer', note: 'A loan', from: {kind: 'bag', owner: 'a'}, to: {kind: 'bag', owner: 'b'}, key: '%s', quantity: 1, ruleset: '%s@1'},
                         {cause: 'grant', from: {kind: 'source', owner: 'grants'}}]}""", sword, realm.id());
        realm.get("/ledger?equipment=" + sword)
                .has("{items: [{cause: 'dismantling', to: {kind: 'sink'}}, {cause: 'transfer'}, {cause: 'grant'}]}");
        realm.get("/characters/a/history?asset=gold").has("{items: [{quantity: 5, key: null}]}");
        Answer first = realm.get("/characters/a/history?limit=3");
        realm.get("/characters/a/history?cursor=" + first.text("/nextCursor"))
                .has("{items: [{key: '%s'}], nextCursor: null}", sword);
        assertThat(realm.get("/ledger").at("/items")).hasSize(6);
    }

    @Test
    void theAuditReportsEachDifference() throws SQLException {
        realm.post("/characters/a/grants", "{gold: 5, xp: 2}");
        realm.assertBalanced();
        String own = " where realm = '" + realm.id() + "' and asset = ";
        Shared.DATABASE.sql(
                "update holding set quantity = 6" + own + "'gold'; update holding set owner = 'b'" + own + "'xp'");
        realm.get("/audit").has("""
                {balanced: false, differences: [{account: {kind: 'character', owner: 'a'}, asset: 'gold', ledger: 5, stored: 6},
                 {account: {owner: 'a'}, asset: 'xp', ledger: 2, stored: 0}, {account: {owner: 'b'}, asset: 'xp', ledger: 0, stored: 2}]}""");
    }

    @Test
    void theSchemaBacksTheInvariants() {
        realm.grant("a", "{base: 'longSword'}", 1);
        String own = " where realm = '" + realm.id() + "'";
        assertThatThrownBy(() -> Shared.DATABASE.sql("delete from ledger_entry" + own))
                .hasMessageContaining("append-only");
        assertThatThrownBy(() -> Shared.DATABASE.sql("update holding set asset = 'item', quantity = -1" + own))
                .hasMessageContaining("holding_positive");
        assertThatThrownBy(() -> Shared.DATABASE.sql(
                        "insert into holding select realm, 'mail', owner, asset, key, 1 from holding" + own))
                .hasMessageContaining("equipment_in_one_place");
    }

    @Test
    void noBalancePassesWhatJavaScriptHolds() {
        realm.post("/characters/a/grants", "{gold: 9007199254740991, xp: 9007199254740990}")
                .is(200);
        realm.refuses(409, "balanceLimit", "/kills", "{monster: 'ettin', killer: 'a'}");
        realm.refuses(409, "balanceLimit", "/xp-awards", "{action: 'sprint', actor: 'a'}");
    }
}
