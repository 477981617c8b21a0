package dev.guerdon.live.progression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ModifiersIT {
    private static final String OVERRIDES = """
            {progression: {tracks: {t: {}}, awards: {hunting: {track: 't', onKill: true, steps: [{name: 'amount', formula: '10 / 3'}]}}},
             loot: {monsters: {dummy: {name: {en: 'Dummy'}, minGold: 10, table: 'dummy'}}, tables: {dummy: {pick: 'each', entries: {e: {item: 'tusk', chance: '1/1000'}}}}}}""";

    private static long xpOfAKill(TestRealm realm) {
        return realm.post("/kills", "{monster: 'dummy', killer: 'a'}").is(200).number("/awards/0/amount");
    }

    @Test
    void aBoostStartsAndEndsByTheClockOnTwoInstancesAndAcrossARestart() throws IOException {
        TestClock clock = new TestClock();
        try (Database database = new Database();
                Service second = Service.on(database, clock.settings())) {
            TestRealm realm;
            try (Service first = Service.on(database, clock.settings())) {
                realm = TestRealm.on(first, 1, OVERRIDES, false);
                realm.put(
                                "/modifiers/weekend",
                                "{from: '%s', until: '%s', xpPercent: 300}",
                                clock.now().plusSeconds(10),
                                clock.now().plusSeconds(20))
                        .has("{active: false}");
                clock.advance(Duration.ofMillis(9999));
                assertThat(List.of(xpOfAKill(realm), xpOfAKill(realm.via(second))))
                        .containsOnly(3L);
                clock.advance(Duration.ofMillis(1));
                assertThat(List.of(xpOfAKill(realm), xpOfAKill(realm.via(second))))
                        .containsOnly(10L);
                first.kill();
            }
            try (Service restarted = Service.on(database, clock.settings())) {
                clock.advance(Duration.ofMillis(9999));
                assertThat(List.of(xpOfAKill(realm.via(restarted)), xpOfAKill(realm.via(second))))
                        .containsOnly(10L);
                clock.advance(Duration.ofMillis(1));
                assertThat(List.of(xpOfAKill(realm.via(restarted)), xpOfAKill(realm.via(second))))
                        .containsOnly(3L);
            }
        }
    }

    @Test
    void eachMemberHasItsOwnXpAndGoldAndTheKillerDecidesTheDrops() {
        TestRealm realm = TestRealm.of(2, OVERRIDES);
        realm.put("/modifiers/all", "{xpPercent: 150}")
                .has("{id: 'all', xpPercent: 150, goldPercent: 100, active: true, from: null, characters: null}");
        realm.put("/modifiers/potion", "{characters: ['a'], xpPercent: 200, goldPercent: 112.5, dropPercent: 100000}")
                .is(200);
        realm.put("/modifiers/curse", "{characters: ['b'], dropPercent: 0, goldPercent: 190}")
                .is(200);

        realm.post("/kills", "{monster: 'dummy', killer: 'a', party: 'realm', near: ['b']}")
                .has("""
                {modifiers: {xpPercent: 300, goldPercent: 112.5, dropPercent: 100000}, drops: [{itemId: 'tusk'}],
                 awards: [{character: 'a', amount: 10, xpPercent: 300}, {character: 'b', amount: 5, xpPercent: 150}],
                 gold: [{amount: 5, amountBeforeModifiers: 5, modifiers: [{id: 'all'}, {id: 'potion'}]}, {amount: 9, amountBeforeModifiers: 5}]}""");
        realm.post("/kills", "{monster: 'dummy', killer: 'b', party: 'realm', near: ['a']}")
                .has("{drops: []}");
        realm.get("/characters/b").has("{gold: 18}");
        realm.assertBalanced();
    }

    @Test
    void gainsOfTheXpSectionAreBoostedButNeverALossOrAGrant() {
        TestRealm realm = TestRealm.of(2, "{}");
        String blow = "{action: 'attack', actor: 'a', target: {character: 'b', dies: true}}";
        Answer plain = realm.post("/xp-awards", blow).has("{actor: {modifiers: null}}");
        realm.put("/modifiers/all", "{xpPercent: 1000, goldPercent: 1000}").is(200);

        Answer boosted = realm.post("/xp-awards", blow)
                .has("{actor: {modifiers: [{id: 'all'}]}, target: {xp: %d}}", plain.number("/target/xp"));
        assertThat(boosted.number("/actor/xp")).isCloseTo(10 * plain.number("/actor/xp"), within(10L));
        realm.post("/characters/b/grants", "{xp: 5, gold: 5}").has("{balances: {xp: 5, gold: 5}}");
        Shared.awaitIdle();
        Shared.admin()
                .post("/v1/simulate/realm-replay", "{realm: '%s'}", realm.id())
                .has("{awards: {replayed: 2, changed: 0}}");
    }

    @Test
    void modifiersAreListedReplacedAndDeleted() {
        TestRealm realm = TestRealm.of(2, OVERRIDES);
        realm.put(
                        "/modifiers/past",
                        "{from: '2001-01-01T00:00:00Z', until: '2001-01-02T00:00:00+01:00', xpPercent: 900}")
                .has("{active: false, until: '2001-01-01T23:00:00Z'}");
        realm.put("/modifiers/mine", "{characters: ['b', 'a'], xpPercent: 900}").is(200);
        realm.put("/modifiers/mine", "{characters: ['b'], xpPercent: 900}").is(200);
        assertThat(xpOfAKill(realm)).isEqualTo(3);

        Answer page = realm.get("/modifiers?limit=1").has("{items: [{id: 'mine', characters: ['b']}]}");
        realm.get("/modifiers?cursor=" + page.text("/nextCursor")).has("{items: [{id: 'past'}], nextCursor: null}");
        realm.get("/characters/b/export").has("{modifiers: ['mine']}");
        realm.post("/characters/b/erasure", "{}").is(200);
        realm.get("/modifiers/mine").has("{characters: []}");
        assertThat(xpOfAKill(realm)).isEqualTo(3);
        realm.game().delete("/v1/realms/" + realm.id() + "/modifiers/mine").is(200);
        realm.get("/modifiers/mine").refused(404, "modifierNotFound");
    }

    @Test
    void aBadModifierIsRefusedAndFiftyMayOverlap() {
        TestRealm realm = TestRealm.of(1, OVERRIDES);
        realm.put("/modifiers/m", "{from: '2031-01-02T00:00:00Z', until: '2031-01-02T00:00:00Z'}")
                .refused(400, "invalidRequest", "/until");
        realm.put("/modifiers/m", "{until: '9999-12-31T23:59:59-18:00'}").refused(400, "invalidRequest", "/until");
        realm.put("/modifiers/m", "{xpPercent: 100.001}").refused(400, "invalidRequest", "/xpPercent");
        realm.put("/modifiers/m", "{characters: ['nobody']}").refused(404, "characterNotFound");
        IntStream.range(0, 50)
                .forEach(i -> realm.put("/modifiers/m" + i, "{until: '2031-01-01T00:00:00Z', xpPercent: 100.01}")
                        .is(200));

        realm.put("/modifiers/more", "{}").refused(409, "tooManyModifiers");
        realm.put("/modifiers/later", "{from: '2031-01-01T00:00:00Z'}").is(200);
        realm.put("/modifiers/own", "{characters: ['a'], xpPercent: 300}").is(200);
        assertThat(xpOfAKill(realm)).isEqualTo(10);
    }
}
