package dev.guerdon.live.realm;

import dev.guerdon.testing.Market;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReportsIT {
    private final TestRealm realm = Market.open();
    private String firstDay;
    private String secondDay;

    @BeforeEach
    void playTwoDays() {
        firstDay = today();
        realm.post("/kills", "{monster: 'rat', killer: 'a', gold: 100}").is(200);
        realm.post("/characters/b/grants", "{gold: 500, currencies: {gems: 3}, reason: 'quest'}")
                .is(200);
        Shared.CLOCK.advance(Duration.ofDays(1));
        secondDay = today();
        realm.post("/characters/b/transfers", "{to: 'a', gold: 450}").is(200);
        realm.post("/characters/a/purchases", "{offer: 'arrows', times: 5, overflow: 'mail', reason: 'shop'}")
                .is(200);
    }

    private static String today() {
        return Shared.CLOCK.now().toString().substring(0, 10);
    }

    @Test
    void whatEnteredAndLeftIsSummedByReasonCharacterAndDay() {
        realm.get("/economy?asset=gold&by=reason")
                .has(
                        "{rows: [{key: 'quest', in: 500, out: 0}, {key: 'kill', in: 100, out: 0}, {key: 'shop', in: 0, out: 50}]}");
        realm.get("/economy?by=character").has("{rows: [{key: 'a', in: 550, out: 50}, {key: 'b', in: 500, out: 450}]}");
        realm.get("/economy?by=day")
                .has("{rows: [{key: '%s', in: 600, out: 0}, {key: '%s', in: 0, out: 50}]}", firstDay, secondDay);
        realm.get("/economy?by=day&limit=1").has("{totalRows: 2, rows: [{key: '%s'}]}", secondDay);
        realm.get("/economy?from=" + secondDay).has("{rows: [{key: 'shop'}]}");
        realm.get("/economy?until=" + secondDay + "T01:00:00%2B01:00").has("{rows: [{key: 'quest'}, {key: 'kill'}]}");
    }

    @Test
    void anyCurrencyOrItemIsReportedAndMailingIsNoGain() {
        realm.get("/economy?asset=gems").has("{kind: 'currency', rows: [{key: 'quest', in: 3}]}");
        realm.get("/economy?asset=arrow&by=character").has("{kind: 'item', rows: [{key: 'a', in: 250, out: 0}]}");
        String grant = realm.transact("[{to: 'c', create: [{item: {base: 'sword'}, quantity: 2}]}]");
        realm.post("/transactions/" + grant + "/reversal", "{}").is(200);
        realm.get("/economy?asset=sword")
                .has("{rows: [{key: 'reversal', in: 0, out: 2}, {key: 'transaction', in: 2, out: 0}]}");
        realm.publish("{loot: {currencies: {gems: null}, offers: {chest: null}}}");
        realm.get("/economy?asset=gems").has("{rows: [{in: 3}]}");
    }

    @Test
    void aKindTellsAMaterialFromAnItemOfTheSameKey() {
        realm.publish("{loot: {items: {iron: {name: {en: 'Flat iron'}}}}}");
        realm.transact("[{to: 'c', materials: {iron: 7}, create: [{item: {base: 'iron'}}]}]");
        realm.get("/economy?asset=iron").has("{kind: 'item', rows: [{in: 1}]}");
        realm.get("/economy?asset=iron&kind=material").has("{rows: [{in: 7}]}");
        realm.get("/ledger?asset=iron&kind=material").has("{items: [{quantity: 7}]}");
        realm.get("/characters/c/history?asset=iron&kind=item").has("{items: [{quantity: 1}]}");
    }

    @Test
    void aMistakeInTheQueryIsNamed() {
        realm.get("/economy?asset=glod").refused(400, "invalidRequest", "/asset");
        realm.get("/economy?asset=gems&kind=item").refused(400, "invalidRequest", "/asset");
        realm.get("/economy?from=2020-02-30").refused(400, "invalidRequest", "/from");
        realm.get("/ledger?from=yesterday").refused(400, "invalidRequest", "/from");
        realm.get("/ledger?from=2020-02-02&until=2020-02-01").refused(400, "invalidRequest", "/until");
    }

    @Test
    void theLedgerAndAHistoryFilterByTimeAssetCauseAndReason() {
        realm.get("/ledger?reason=quest&asset=gems").has("{items: [{key: 'gems'}]}");
        realm.get("/ledger?asset=gold&until=" + secondDay).has("{items: [{quantity: 500}, {quantity: 100}]}");
        realm.get("/ledger?cause=transfer").has("{items: [{quantity: 450}]}");
        realm.get("/characters/a/history?reason=kill").has("{items: [{quantity: 100}]}");
        realm.get("/characters/a/history?asset=gold&from=" + secondDay)
                .has("{items: [{quantity: 50}, {quantity: 450}]}");
        realm.get("/characters/b/history?cause=grant&asset=currency").has("{items: [{quantity: 3}]}");
    }
}
