package dev.guerdon.live.bounty;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KingdomsIT {
    private static final String K = "/kingdoms/k";
    private static final String EXPLORE = "{type: 'explore', position: {x: 20, y: 10}, reward: 200}";
    private static final String HUNT = "{type: 'kill', target: 'wolf', deadlineMinutes: 1}";

    private final TestRealm realm = TestRealm.of(0, "{}");

    @BeforeEach
    void found() {
        realm.put(K, """
                {map: {width: 100, height: 100}, castle: {x: 10, y: 10}, heroes: [{id: 'a', level: 1, position: {x: 10, y: 10}}],
                 things: [{id: 'wolf', kind: 'monster', position: {x: 25, y: 10}, threat: 2}, {id: 'cub', kind: 'monster', position: {x: 26, y: 10}}]}""").has("{treasury: 1500, tick: 0}");
    }

    private Answer ticks(String reports, Object... holes) {
        return realm.post(K + "/ticks", "{ticks: [" + reports + "]}", holes);
    }

    @Test
    void aBountyGoesFromPostingToPaymentThroughTheLedgerAndTheFeed() {
        realm.post(K + "/bounties", EXPLORE).has("{id: '1', open: true, heroes: {a: {score: 1.0, accepts: true}}}");
        realm.post(K + "/bounties/1/raises", "{amount: 100}").has("{reward: 300}");
        realm.get(K).has("{treasury: 1200, escrow: 300}");
        ticks("{tick: 1}")
                .has(
                        "{ticks: [{decisions: [{hero: 'a', decision: 'takes', bounty: '1', why: {score: 1.5}}], orders: [{type: 'goTo', destination: {x: 20, y: 10}}]}]}");
        realm.via(Shared.SECOND).get(K + "/orders").has("{tick: 1, orders: [{hero: 'a', type: 'goTo'}]}");
        realm.get(K + "/bounties").has("{items: [{holders: ['a'], heroes: null}]}");
        realm.get(K + "/bounties/1/cancellation")
                .has("{toTreasury: 270, shares: [{hero: 'a', role: 'walker', gold: 30}]}");

        realm.publish("{bounties: {types: {explore: {xp: 1}}}}");
        ticks("{tick: 9, heroes: [{id: 'a', position: {x: 20, y: 10}}]}")
                .has(
                        "{ticks: [{ruleset: '%s@2', orders: [], settlements: [{outcome: 'completed', shares: [{gold: 300, xp: 15}]}]}]}",
                        realm.id());
        realm.get(K + "/world").has("{purses: {a: {gold: 300, xp: 15, renown: 3}}}");
        realm.get(K + "/bounties/1").has("{open: false, settlement: {tick: 9}}");
        realm.get("/ledger?limit=1")
                .has(
                        "{items: [{cause: 'bountySettlement', reference: 'k/1', ruleset: '%s@1', to: {kind: 'hero', owner: 'k/a'}, asset: 'renown'}]}",
                        realm.id());
        assertThat(realm.get("/events").each("/items", "/type"))
                .containsExactly("transactionPosted", "bountyPosted", "bountyRaised", "bountySettled");
        realm.refuses(409, "bountySettled", K + "/bounties/1/cancellation", "{}");
        realm.refuses(404, "bountyNotFound", K + "/bounties/2/raises", "{amount: 100}");

        ticks("{tick: 10, heroes: [{id: 'a', gone: true, earned: 5, spent: 1}]}")
                .is(200);
        realm.get("/ledger?limit=3")
                .has(
                        "{items: [{to: {owner: 'departedHeroes'}, asset: 'renown'}, {asset: 'xp'}, {asset: 'gold', quantity: 304}]}");
        realm.assertBalanced();
    }

    /** An instance keeps a state parsed only when it is large. */
    @Test
    void aLargeKingdomSeesTheOtherInstancesTicksAndNoneThatWereRefused() {
        String crowd = IntStream.range(0, 200)
                .mapToObj(i -> "{id: 'h%d', level: 1, position: {x: 10, y: 10}}".formatted(i))
                .collect(Collectors.joining(", "));
        String move = "{tick: %d, heroes: [{id: 'a', position: {x: %d, y: 10}}]}";
        TestRealm elsewhere = realm.via(Shared.SECOND);
        ticks("{tick: 1, heroes: [%s]}", crowd).is(200);

        elsewhere.post(K + "/ticks", "{ticks: [%s]}", move.formatted(2, 12)).is(200);
        ticks("{tick: 3}").is(200);
        ticks(move.formatted(4, 14) + ", {tick: 5, heroes: [{id: 'new'}]}").refused(422, "againstRules");
        ticks("{tick: 4}").is(200);

        for (TestRealm instance : List.of(realm, elsewhere)) {
            assertThat(instance.get(K + "/world").at("/heroes").valueStream())
                    .hasSize(201)
                    .filteredOn(hero -> hero.get("id").asText().equals("a"))
                    .extracting(hero -> hero.at("/position/x").asInt())
                    .containsExactly(12);
        }
    }

    @Test
    void aCancellationPaysWhatItsPreviewSaid() {
        realm.post(K + "/bounties", HUNT);
        ticks("{tick: 1}");
        JsonNode preview = realm.get(K + "/bounties/1/cancellation").body();
        Answer cancelled = realm.post(K + "/bounties/1/cancellation", "{}")
                .has("{outcome: 'cancelled', toTreasury: 180, shares: [{hero: 'a', gold: 20}]}");
        assertThat(cancelled.body()).isEqualTo(preview);
        realm.get(K).has("{treasury: 1480, escrow: 0}");
        realm.assertBalanced();
    }

    @Test
    void theTreasuryIsSetOnceAndThenPaidIntoAndOutOf() {
        realm.put(K, "{map: {width: 100, height: 100}, castle: {x: 10, y: 10}, treasury: 9}")
                .has("{treasury: 1500}");
        realm.put(K, "{map: {width: 99, height: 100}}").refused(409, "kingdomExists");
        realm.put(K + "2", "{map: {width: 5, height: 5}, castle: {x: 5, y: 0}}")
                .refused(422, "againstRules", "/castle");
        realm.put(K + "2", "{map: {width: 5, height: 5, blocked: 'AA=='}, castle: {x: 0, y: 0}}")
                .refused(400, "invalidRequest", "/map/blocked");
        realm.post(K + "/treasury/payments", "{amount: 20}").has("{treasury: 1520}");
        realm.refuses(409, "insufficientFunds", K + "/treasury/payments", "{amount: -1521}");
        realm.post(K + "/treasury/payments", "{amount: -1520}").has("{treasury: 0}");
        realm.get("/kingdoms").has("{items: [{id: 'k'}]}");
        realm.get(K + "2").refused(404, "kingdomNotFound");
    }

    @Test
    void aPreviewGivesTheCostAndEverythingThatFits() {
        realm.get(K + "/bounty-preview?type=kill&x=27&y=10&reward=1501")
                .has("{cost: 1501, affordable: false, candidates: [{id: 'cub', distance: 1.0}, {id: 'wolf'}]}");
        realm.get(K + "/bounty-preview?type=warning&x=0&y=0").has("{cost: 50, affordable: true, obstacle: null}");
        realm.get(K + "/bounty-preview?type=spell&x=10&y=10").has("{obstacle: 'nothingThere'}");
        realm.post(K + "/bounties", "{type: 'defend', position: {x: 10, y: 10}}")
                .has("{target: 'castle', ticksNeeded: 60}");
    }

    @Test
    void aTickIsPlayedOnce() {
        String earning = "{tick: 5, heroes: [{id: 'a', earned: 7}]}";
        Answer first = ticks(earning).is(200);
        assertThat(Together.run(
                        6,
                        i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                                .post(K + "/ticks", "{ticks: [%s, {tick: 6}]}", earning)
                                .at("/ticks/0")))
                .containsOnly(first.at("/ticks/0"));
        realm.refuses(422, "idempotencyKeyReused", K + "/ticks", "{ticks: [{tick: 5}]}");
        realm.refuses(409, "tickTooOld", K + "/ticks", "{ticks: [{tick: 4}]}");
        realm.refuses(
                409,
                "insufficientFunds",
                K + "/ticks",
                "{ticks: [{tick: 7, heroes: [{id: 'a', position: {x: 90, y: 90}}]}, {tick: 8, heroes: [{id: 'a', spent: 8}]}]}");
        ticks("{tick: 7, heroes: [{id: 'new'}]}").refused(422, "againstRules", "/ticks/0/heroes/0/level");
        ticks("{tick: 8}, {tick: 7}").refused(400, "invalidRequest", "/ticks/1/tick");

        ticks(IntStream.range(7, 55).mapToObj(tick -> "{tick: " + tick + "}").collect(Collectors.joining(", ")))
                .is(200);
        assertThat(ticks(earning).text()).isEqualTo(first.text());
        ticks("{tick: 55}").is(200);
        ticks(earning).refused(409, "tickTooOld");
        realm.get(K + "/world").has("{tick: 55, purses: {a: {gold: 7}}}");
    }

    @Test
    void aGameCanUseTheEscrowAlone() {
        ticks("{tick: 1, heroes: [{id: 'a', controlled: true}]}");
        realm.post(K + "/bounties", HUNT);
        ticks("{tick: 2}").has("{ticks: [{decisions: []}]}");
        realm.post(K + "/bounties/1/assignments", "{hero: 'a'}").has("{holders: ['a']}");
        realm.refuses(409, "holderConflict", K + "/bounties/1/assignments", "{hero: 'a'}");
        realm.post(K + "/bounties/1/releases", "{hero: 'a'}").has("{holders: []}");
        realm.post(K + "/bounties/1/assignments", "{hero: 'a'}");
        ticks("{tick: 3, things: [{id: 'wolf', dead: true}]}")
                .has("{ticks: [{settlements: [{shares: [{hero: 'a', gold: 200}]}]}]}");
        ticks("{tick: 4, things: [{id: 'wolf', dead: true}]}").has("{ticks: [{settlements: []}]}");
        realm.get(K + "/world").has("{purses: {a: {gold: 200}}}");
    }

    @Test
    void ofFiftyBountiesOnATreasuryThatCoversOneExactlyOneStands() {
        realm.post(K + "/treasury/payments", "{amount: -1300}");
        assertThat(Together.run(
                        50,
                        i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                                .post(K + "/bounties", EXPLORE)
                                .status()))
                .containsOnlyOnce(200)
                .containsOnly(200, 409);
        realm.get(K).has("{treasury: 0, escrow: 200}");
        realm.assertBalanced();
    }

    @Test
    void ofCompletionCancellationAndDeadlineOneWins() {
        for (int round = 1; round <= 6; round++) {
            int start = round * 1000;
            ticks("{tick: %d, things: [{id: 'wolf', kind: 'monster', position: {x: 25, y: 10}}]}", start)
                    .is(200);
            String bounty = K + "/bounties/" + realm.post(K + "/bounties", HUNT).text("/id");
            Together.run(3, i -> switch (i) {
                case 0 -> ticks("{tick: %d, things: [{id: 'wolf', dead: true}]}", start + 299);
                case 1 -> realm.via(Shared.SECOND).post(bounty + "/cancellation", "{}");
                default -> ticks("{tick: %d}", start + 300);
            });
        }
        assertThat(realm.events("bountySettled"))
                .extracting(event -> event.get("bounty").asInt())
                .containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(realm.get(K).has("{escrow: 0}").number("/treasury")
                        + realm.get(K + "/world").number("/purses/a/gold"))
                .isEqualTo(1500);
        realm.assertBalanced();
    }

    @Test
    void aSavedGameComesBackWholeAndAClosedOneRefundsItsEscrow() {
        realm.post(K + "/bounties", "{type: 'defend', target: 'castle'}");
        ticks(
                        "{tick: 30, heroes: [{id: 'a', earned: 9}], areas: [{x: 50, y: 50, width: 40, height: 3, walkable: false}]}")
                .is(200);
        JsonNode save = realm.get(K + "/export").is(200).body();
        realm.refuses(409, "kingdomExists", K + "/import", save.toString());
        realm.post(K + "/closure", "{}")
                .has(
                        "{treasury: 1500, purses: {a: {gold: 9}}, settlements: [{outcome: 'kingdomClosed', toTreasury: 200}]}");
        realm.get(K).refused(404, "kingdomNotFound");

        realm.post(K + "/import", save.toString().replace("[\"a\"]", "[\"ghost\"]"))
                .refused(422, "againstRules", "/state/bounties/0/progress/holders/0");
        realm.post(K + "/import", save.toString()).has("{tick: 30, treasury: 1300, escrow: 200}");
        assertThat(realm.via(Shared.SECOND).get(K + "/export").body()).isEqualTo(save);
        ticks("{tick: 61}").has("{ticks: [{settlements: [{outcome: 'completed', tick: 61}]}]}");
        realm.get(K + "/world").has("{purses: {a: {gold: 209}}}");
        realm.assertBalanced();
    }

    @Test
    void aTickOnTheLargestMapReadsAndWritesOnlyTheChunksThatChanged() throws SQLException, IOException {
        byte[] water = new byte[125_000];
        new Random(4).nextBytes(water);
        String blocked = Base64.getEncoder().encodeToString(water);
        String large = "/kingdoms/large";
        realm.put(large, "{map: {width: 1000, height: 1000, blocked: '%s'}, castle: {x: 10, y: 10}}", blocked)
                .is(200);
        TestRealm other = realm.via(Shared.SECOND);
        other.get(large + "/map").has("{blocked: '%s'}", blocked);

        realm.post(large + "/ticks", "{ticks: [{tick: 1, heroes: [{id: 'a', level: 1, position: {x: 528, y: 528}}]}]}")
                .is(200);
        String own = " from map_chunk where realm = '" + realm.id() + "' and kingdom = 'large'";
        assertThat(Shared.DATABASE.sql("select count(*)" + own + " group by revision order by revision"))
                .containsExactly("1023", "1");

        // An instance that read the old chunks again would now see them gone.
        Shared.DATABASE.sql("delete" + own + " and revision = 1");
        Answer map = other.get(large + "/map").has("{blocked: '%s'}", blocked);
        assertThat(BitSet.valueOf(Base64.getDecoder().decode(map.text("/explored")))
                        .get(528 * 1000 + 535))
                .isTrue();
    }
}
