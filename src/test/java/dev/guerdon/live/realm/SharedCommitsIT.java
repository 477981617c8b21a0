package dev.guerdon.live.realm;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Client;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Commands that arrive together, and so share transactions. */
class SharedCommitsIT {
    private static final int PLAYERS = 24;

    private final TestRealm realm = TestRealm.of(PLAYERS, TestRealm.dropping("item: 'tusk'"));
    private final Wire wire = new Wire();

    private CompletableFuture<HttpResponse<String>> start(String key, String path, String body, Object... holes) {
        return wire.start(
                realm.game().with("Idempotency-Key", key),
                "POST",
                "/v1/realms/" + realm.id() + path,
                json(body, holes).toString());
    }

    /** Sends everyone's step at once, and again, until some have shared a commit. Returns each round's answers. */
    private List<List<HttpResponse<String>>> untilSomeShare(IntFunction<String> stepsOf) throws SQLException {
        String shared =
                "select 1 from idempotency where realm = '" + realm.id() + "' group by xmin::text having count(*) > 1";
        List<List<HttpResponse<String>>> rounds = new ArrayList<>();
        while (rounds.size() < 3 || Shared.DATABASE.sql(shared).isEmpty()) {
            assertThat(rounds).hasSizeLessThan(50);
            List<CompletableFuture<HttpResponse<String>>> sent = IntStream.range(0, PLAYERS)
                    .mapToObj(i -> start(
                            rounds.size() + "-" + i,
                            "/transactions",
                            "{steps: %s}",
                            stepsOf.apply(i).replace("@", TestRealm.name(i))))
                    .toList();
            rounds.add(sent.stream().map(CompletableFuture::join).toList());
        }
        return rounds;
    }

    @Test
    void aRefusalLeavesNoTraceAndItsNeighboursArePaid() throws SQLException {
        List<String> kinds = List.of(
                "[{to: '@', gold: 5}]",
                "[{to: '@', gold: 5, create: [{item: {base: 'dagger'}}]}, {from: '@', gold: 6}]",
                "[{to: '@', gold: 5}, {to: 'nobody-@', gold: 1}]");
        List<List<HttpResponse<String>>> rounds = untilSomeShare(player -> kinds.get(player % 3));

        for (int player = 0; player < PLAYERS; player++) {
            int status = List.of(200, 409, 404).get(player % 3);
            for (List<HttpResponse<String>> round : rounds) {
                assertThat(round.get(player).statusCode())
                        .as(round.get(player).body())
                        .isEqualTo(status);
            }
            realm.get("/characters/" + TestRealm.name(player)).has("{gold: %d}", status == 200 ? 5 * rounds.size() : 0);
        }
        assertThat(Shared.DATABASE.sql("select id from equipment where realm = '" + realm.id() + "'"))
                .isEmpty();
        assertThat(realm.events("transactionPosted")).hasSize(rounds.size() * PLAYERS / 3);
        realm.assertBalanced();
    }

    @Test
    void norDoesARowThatOnlyTheDatabaseRefuses() throws SQLException {
        Shared.DATABASE.sql("alter table posted_transaction add constraint faulty check (realm <> '" + realm.id()
                + "' or id <> 'faulty') not valid");
        try {
            for (int round = 0; round < 3; round++) {
                String key = round + "-";
                List<CompletableFuture<HttpResponse<String>>> sent = IntStream.range(0, PLAYERS)
                        .mapToObj(i -> start(
                                key + i,
                                "/transactions",
                                "{id: '%s', steps: [{to: '%s', gold: 1}]}",
                                i == PLAYERS / 2 ? "faulty" : key + i,
                                TestRealm.name(i)))
                        .toList();
                assertThat(sent.stream().map(answer -> answer.join().statusCode()))
                        .filteredOn(status -> status == 200)
                        .hasSize(PLAYERS - 1);
            }
        } finally {
            Shared.DATABASE.sql("alter table posted_transaction drop constraint faulty");
        }
        realm.get("/characters/a").has("{gold: 3}");
        realm.get("/characters/" + TestRealm.name(PLAYERS / 2)).has("{gold: 0}");
        realm.assertBalanced();
    }

    @Test
    void aCommandThatWaitsForALockHoldsUpNoOther() throws SQLException {
        CompletableFuture<HttpResponse<String>> waiting;
        try (Connection ignored = Shared.DATABASE.holding(
                "select 1 from realm_character where id = 'a' and realm = '" + realm.id() + "' for update")) {
            waiting = start("a", "/characters/a/grants", "{gold: 1}");
            Shared.DATABASE.awaitSomeoneWaitingForALock();
            List<CompletableFuture<HttpResponse<String>>> others = Stream.of("b", "c", "d")
                    .map(name -> start(name, "/characters/" + name + "/grants", "{gold: 1}"))
                    .toList();
            assertThat(others).allMatch(answer -> answer.join().statusCode() == 200);
            assertThat(waiting).isNotDone();
        }
        assertThat(waiting.join().statusCode()).isEqualTo(200);
    }

    @Test
    void whatNeedsNoLockedRowIsAnsweredWhileTheRowIsLocked() throws SQLException {
        String kill = "{killId: 'k', monster: 'dummy', killer: 'a'}";
        Client designer = realm.game()
                .withKey(realm.game()
                        .withKey(Service.ADMIN_KEY)
                        .post("/v1/keys", "{name: 'designer', role: 'designer'}")
                        .text("/key"));
        String paid = start("grant", "/characters/a/grants", "{gold: 1}").join().body();
        String killed = start("kill", "/kills", kill).join().body();
        assertThat(json(killed).has("gold")).as(killed).isTrue();

        try (Connection ignored = Shared.DATABASE.holding(
                "select 1 from realm_character where id = 'a' and realm = '" + realm.id() + "' for update")) {
            assertThat(start("grant", "/characters/a/grants", "{gold: 1}")
                            .join()
                            .body())
                    .isEqualTo(paid);
            assertThat(start("kill", "/kills", kill).join().body()).isEqualTo(killed);
            assertThat(start("another-key", "/kills", kill).join().body()).isEqualTo(killed);
            assertThat(start("typo", "/kills", "{monster: 'nothing', killer: 'a'}")
                            .join()
                            .statusCode())
                    .isEqualTo(422);
            assertThat(wire.start(
                                    designer.with("Idempotency-Key", "designer"),
                                    "POST",
                                    "/v1/realms/" + realm.id() + "/characters/a/grants",
                                    "{\"gold\": 1}")
                            .join()
                            .statusCode())
                    .isEqualTo(403);
        }
    }

    @Test
    void copiesOfOneCommandThatArriveTogetherPayOnce() {
        List<CompletableFuture<HttpResponse<String>>> sent = IntStream.range(0, 3 * PLAYERS)
                .mapToObj(i -> start("key-" + i / 3, "/characters/" + TestRealm.name(i / 3) + "/grants", "{gold: 7}"))
                .toList();
        assertThat(sent)
                .allSatisfy(answer -> assertThat(
                                json(answer.join().body()).at("/balances/gold").asInt())
                        .isEqualTo(7));
        assertThat(sent)
                .filteredOn(answer -> answer.join()
                        .headers()
                        .firstValue("Idempotent-Replayed")
                        .isEmpty())
                .hasSize(PLAYERS);
        realm.assertBalanced();
    }
}
