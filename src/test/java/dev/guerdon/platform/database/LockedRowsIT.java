package dev.guerdon.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Locks that are held for as long as the test likes, as a frozen instance or a forgotten psql session holds them. */
class LockedRowsIT {
    private final TestRealm stuck = TestRealm.of(4, TestRealm.dropping("item: 'starStone'"));
    private final TestRealm other = TestRealm.of(2, TestRealm.dropping("item: 'starStone'"));
    private final Wire wire = new Wire();

    private Connection holdingCharacterA() throws SQLException {
        return Shared.DATABASE.holding(
                "select 1 from realm_character where id = 'a' and realm = '" + stuck.id() + "' for update");
    }

    private static String openVote(TestRealm realm, String needing, String silent) {
        realm.put("/parties/" + needing, "{members: ['%s', '%s']}", needing, silent)
                .is(200);
        String vote = "/votes/"
                + realm.post(
                                "/kills",
                                "{monster: 'dummy', killer: '%1$s', party: '%1$s', near: ['%2$s']}",
                                needing,
                                silent)
                        .text("/drops/0/vote");
        realm.post(vote + "/ballots", "{character: '%s', choice: 'need'}", needing)
                .is(200);
        return vote;
    }

    private static void awaitEnd(TestRealm realm, String vote, String winner) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> realm.get(vote).has("{open: false, winner: '%s'}", winner));
    }

    @Test
    void commandsForALockedCharacterAreToldToWaitAndOtherRealmsAreServed() throws SQLException {
        Connection holder = holdingCharacterA();
        try (holder) {
            List<CompletableFuture<HttpResponse<String>>> grants = IntStream.range(0, 15)
                    .mapToObj(i -> wire.start(
                            stuck.game().with("Idempotency-Key", "grant-" + i),
                            "POST",
                            "/v1/realms/" + stuck.id() + "/characters/a/grants",
                            "{\"gold\": 1}"))
                    .toList();
            await().until(() -> Shared.FIRST.metric("guerdon_realm_requests_waiting") > 0);

            other.get("/characters/a").is(200);
            assertThat(grants).as("the other realm did not wait for the queue").anyMatch(grant -> !grant.isDone());
            assertThat(grants)
                    .allSatisfy(grant ->
                            assertThat(grant.get(30, TimeUnit.SECONDS).body()).contains("\"busy\""));
        }
        stuck.with("Idempotency-Key", "grant-0")
                .post("/characters/a/grants", "{gold: 1}")
                .has("{balances: {gold: 1}}");
    }

    @Test
    void aFeedThatCannotBeNumberedHoldsUpNoOtherFeedAndLosesNothing() throws SQLException {
        String turn = "{action: 'turn', actor: 'a'}";
        stuck.post("/xp-awards", turn).is(200);
        stuck.get("/events").has("{items: [{number: 1}]}");
        Connection holder =
                Shared.DATABASE.holding("select 1 from event_feed where realm = '" + stuck.id() + "' for update");
        try (holder) {
            stuck.post("/xp-awards", turn).is(200);
            Shared.DATABASE.awaitSomeoneWaitingForALock();

            other.post("/xp-awards", turn).is(200);
            other.get("/events").has("{items: [{number: 1}]}");
            stuck.get("/events").has("{items: [{number: 1}]}");
        }
        stuck.get("/events").has("{items: [{number: 1}, {number: 2}]}");
    }

    @Test
    void aTimerThatMeetsALockHoldsUpNoOtherAndFiresLater() throws SQLException {
        String blocked = openVote(stuck, "a", "b");
        Shared.CLOCK.advance(Duration.ofSeconds(1));
        String besideIt = openVote(stuck, "c", "d");
        String elsewhere = openVote(other, "a", "b");
        Connection holder = holdingCharacterA();
        try (holder) {
            Shared.CLOCK.advance(Duration.ofHours(1));

            awaitEnd(stuck, besideIt, "c");
            awaitEnd(other, elsewhere, "a");
            stuck.get(blocked).has("{open: true}");
        }
        awaitEnd(stuck, blocked, "a");
        stuck.assertBalanced();
    }

    @Test
    void aRealmsVoteEndsBeforeTheBacklogOfAnotherIsDone() throws SQLException {
        String original = openVote(stuck, "a", "b").substring("/votes/".length());
        Shared.DATABASE.sql("""
                with copies as (insert into vote select (jsonb_populate_record(v, jsonb_build_object('id', 'copy' || n))).*
                        from vote v, generate_series(1, 2000) n where realm = '%1$s' returning *),
                timers as (insert into timer select realm, 'voteEnd', id, closes_at from copies)
                insert into holding select h.realm, h.kind, c.id, asset, key || c.id, h.quantity
                from holding h, copies c where h.realm = '%1$s' and owner = '%2$s';
                update vote set item_id = item_id || id where realm = '%1$s' and id like 'copy%%'""".formatted(stuck.id(), original));
        Shared.CLOCK.advance(Duration.ofSeconds(1));
        String elsewhere = openVote(other, "a", "b");

        Shared.CLOCK.advance(Duration.ofHours(1));
        Shared.awaitIdle();

        other.get(elsewhere).has("{open: false}");
        String endedEarlier =
                "select count(*) from ledger_entry where realm = '%s' and cause = 'voteEnd' and id < (select max(id) from ledger_entry where realm = '%s')";
        assertThat(Integer.parseInt(Shared.DATABASE
                        .sql(endedEarlier.formatted(stuck.id(), other.id()))
                        .get(0)))
                .isLessThan(200);
        stuck.get("/votes").has("{items: []}");
    }
}
