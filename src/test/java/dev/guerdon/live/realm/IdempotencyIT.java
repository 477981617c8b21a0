package dev.guerdon.live.realm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class IdempotencyIT {
    private final TestRealm realm = TestRealm.of(2, "{}");
    private final TestRealm keyed = realm.with("Idempotency-Key", "one");

    @Test
    void everyPostToARealmNeedsAKey() {
        for (Endpoint endpoint : Endpoint.all().stream()
                .filter(one -> one.method().equals("POST")
                        && one.path().contains("{realm}")
                        // A tick's number is its key, and a token changes nothing.
                        && !one.path().matches(".*/(ticks|tokens)"))
                .toList()) {
            Shared.admin()
                    .sendJson(
                            "POST",
                            endpoint.samplePath(),
                            endpoint.exampleBody().toString())
                    .refused(400, "invalidRequest", "/Idempotency-Key");
        }
        realm.with("Idempotency-Key", "~".repeat(128))
                .post("/characters/a/grants", "{}")
                .is(200);
        realm.with("Idempotency-Key", "~".repeat(129))
                .post("/characters/a/grants", "{}")
                .refused(400, "invalidRequest", "/Idempotency-Key");
    }

    @Test
    void aRepeatGetsTheFirstAnswerEvenReorderedAndUnderNewRules() {
        Answer first = keyed.post("/kills", "{monster: 'ettin', killer: 'a'}").is(200);
        realm.publish("{loot: null}");
        Answer again = keyed.via(Shared.SECOND).post("/kills", "{killer: 'a', monster: 'ettin'}");
        assertThat(again.text()).isEqualTo(first.text());
        assertThat(Arrays.asList(first.header("Idempotent-Replayed"), again.header("Idempotent-Replayed")))
                .containsExactly(null, "true");
        realm.get("/characters/a").has("{gold: %d}", first.number("/gold/0/amount"));
    }

    @Test
    void racingCopiesOnTwoInstancesPayOnce() {
        List<String> answers = Together.run(
                20,
                i -> keyed.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                        .post("/kills", "{monster: 'ettin', killer: 'a', gold: 10}")
                        .is(200)
                        .text());
        assertThat(answers).containsOnly(answers.get(0));
        realm.get("/characters/a").has("{gold: 10}");
    }

    @Test
    void aKeyNamesOneRequestInOneRealm() {
        keyed.post("/characters/a/grants", "{gold: 1}").is(200);
        keyed.refuses(422, "idempotencyKeyReused", "/characters/a/grants", "{gold: 2}");
        keyed.refuses(422, "idempotencyKeyReused", "/characters/b/grants", "{gold: 1}");
        TestRealm other = TestRealm.of(1, "{}");
        other.with("Idempotency-Key", "one")
                .post("/characters/a/grants", "{gold: 2}")
                .has("{balances: {gold: 2}}");
        new TestRealm(realm.id(), other.game())
                .with("Idempotency-Key", "one")
                .post("/characters/a/grants", "{gold: 1}")
                .refused(403, "forbidden");
    }

    @Test
    void aRefusalIsNotRemembered() {
        keyed.refuses(409, "insufficientFunds", "/characters/a/transfers", "{to: 'b', gold: 5}");
        realm.post("/characters/a/grants", "{gold: 5}");
        keyed.post("/characters/a/transfers", "{to: 'b', gold: 5}").has("{balances: {gold: 0}}");
    }

    @Test
    void ofFiftySimultaneousPaymentsOfAWholeBalanceOneStands() {
        realm.post("/characters/a/grants", "{gold: 200}");
        assertThat(Together.run(
                        50,
                        i -> realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                                .post("/characters/a/transfers", "{to: 'b', gold: 200}")
                                .status()))
                .containsOnlyOnce(200)
                .containsOnly(200, 409);
        realm.get("/characters/b").has("{gold: 200}");
    }
}
