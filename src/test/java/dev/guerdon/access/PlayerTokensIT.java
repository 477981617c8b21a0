package dev.guerdon.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.platform.contract.Contract;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Market;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlayerTokensIT {
    /** Stated here a second time, so that a slip in the contract opens nothing unnoticed. */
    private static final Set<String> FOR_PLAYERS = Set.of(
            "getCharacter",
            "getBag",
            "getLootList",
            "listMail",
            "listCharacterHistory",
            "listOffers",
            "listOpenVotes",
            "getVote",
            "claimLoot",
            "collectMail",
            "castBallot",
            "putAutoPickup",
            "purchaseOffer",
            "getPity");

    private static final Set<String> FOR_SUPPORT = Set.of(
            "getCaller",
            "listRealms",
            "getRealm",
            "listCharacters",
            "getCharacter",
            "getBag",
            "getLootList",
            "listMail",
            "listCharacterHistory",
            "listOffers",
            "listLedgerEntries",
            "auditRealm",
            "getEconomy",
            "getTransaction",
            "previewReversal",
            "reverseTransaction",
            "grantAssets",
            "exportCharacter",
            "eraseCharacter",
            "getPity",
            "listModifiers",
            "getModifier",
            "exportModifierTable");

    private static TestRealm walked;
    private static Client support;
    private static String expired;

    @BeforeAll
    static void issueTokens() {
        walked = Market.open();
        walked.put("/characters/ada", "{}").is(200);
        expired = walked.post("/characters/ada/tokens", "{seconds: 1}").text("/token");
        Shared.CLOCK.advance(Duration.ofSeconds(2));
        support = walked.asNewKey("desk", "support").game();
    }

    private static Answer call(Client caller, Endpoint endpoint, String realm, String character) {
        String path = endpoint.path().replace("{realm}", realm).replace("{character}", character);
        String body = endpoint.exampleBody().toString().replace("\"ada\"", "\"" + character + "\"");
        return new Endpoint(endpoint.method(), path, endpoint.definition(), endpoint.pattern()).call(caller, body);
    }

    private static String base64(String text) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("dev.guerdon.testing.Endpoint#all")
    void aTokenOpensOnlyWhatIsListedAndOnlyForItsOwnCharacter(Endpoint endpoint) {
        String token = walked.post("/characters/ada/tokens", "{}").text("/token");
        Client player = Shared.SECOND.anyone().withKey(token);
        Answer own = call(player, endpoint, walked.id(), "ada");
        if (FOR_PLAYERS.contains(endpoint.operationId())) {
            assertThat(own.status()).as(own::text).isNotIn(401, 403);
        } else {
            own.refused(403, "forbidden");
        }
        if (endpoint.path().contains("{character}") || endpoint.operationId().equals("castBallot")) {
            call(player, endpoint, walked.id(), "b").refused(403, "forbidden");
        }
        call(player, endpoint, "another", "ada").refused(403, "forbidden");

        String[] parts = token.split("\\.", -1);
        String altered =
                parts[0] + "." + base64(new String(Base64.getUrlDecoder().decode(parts[1]), UTF_8).replace("ada", "b"))
                        + "." + parts[2];
        String unsigned = base64("{\"alg\":\"none\"}") + "." + parts[1] + ".";
        for (String bad : List.of(expired, altered, unsigned)) {
            call(Shared.anyone().withKey(bad), endpoint, walked.id(), "ada").refused(401, "invalidKey");
        }
    }

    @ParameterizedTest
    @MethodSource("dev.guerdon.testing.Endpoint#all")
    void aSupportKeyOpensOnlyWhatIsListedAndOnlyInItsRealm(Endpoint endpoint) {
        boolean inRealm = endpoint.path().contains("{realm}");
        if (!Contract.operation(endpoint.operationId()).open()) {
            assertThat(call(support, endpoint, walked.id(), "nobody").status() == 403)
                    .isEqualTo(!FOR_SUPPORT.contains(endpoint.operationId()));
        }
        if (inRealm) {
            call(support, endpoint, "another", "nobody").refused(403, "forbidden");
        }
    }

    @Test
    void noOtherSpellingOfASignatureIsAccepted() {
        String token = walked.post("/characters/ada/tokens", "{}").text("/token");
        String start = token.substring(0, token.length() - 1);
        for (String bad : List.of(
                start + (char) (token.charAt(start.length()) + 1),
                token + "=",
                base64("{\"alg\":\"none\"}") + token.substring(token.indexOf('.')))) {
            walked.with("Authorization", "Bearer " + bad).get("/characters/ada").refused(401, "invalidKey");
        }
    }

    @Test
    void aPlayerSeesAndBuysOnlyOffersForPlayersAndGivesNoReason() {
        TestRealm player = Market.open().asPlayer("a");
        assertThat(player.get("/characters/a/offers").each("/items", "/offer")).containsExactly("arrows", "gift");
        player.refuses(403, "forbidden", "/characters/a/purchases", "{offer: 'chest'}");
        player.refuses(403, "forbidden", "/characters/a/purchases", "{offer: 'gift', reason: 'kill'}");
        assertThat(player.refuses(422, "againstRules", "/characters/a/purchases", "{offer: 'ches'}")
                        .text())
                .doesNotContain("chest");
        player.post("/characters/a/purchases", "{offer: 'gift'}").has("{balances: {gold: 100}}");
    }

    @Test
    void aPlayerSeesAndVotesOnlyInItsOwnVotesEvenWhereTheGameKeepsTheBags() {
        TestRealm realm = TestRealm.on(Shared.FIRST, 3, TestRealm.dropping("item: 'starStone'"), true);
        String vote = realm.openVote();
        TestRealm outsider = realm.asPlayer("c");
        outsider.get("/votes").has("{items: []}");
        outsider.get("/votes?character=a").refused(403, "forbidden");
        outsider.get(vote).refused(403, "forbidden");
        TestRealm voter = realm.asPlayer("a");
        voter.get("/votes").has("{items: [{open: true}]}");
        voter.post(vote + "/ballots", "{character: 'a', choice: 'need'}").is(200);
        realm.asPlayer("b")
                .post(vote + "/ballots", "{character: 'b', choice: 'pass'}")
                .has("{winner: 'a'}");
        voter.get("/characters/a/loot-list").has("{totalItems: 1}");
        voter.refuses(403, "forbidden", "/characters/a/loot-list/claims", "{itemId: 'starStone', freeSlots: 9}");
        voter.put("/characters/a/auto-pickup", "{enabled: true}").refused(403, "forbidden");
    }

    @Test
    void eachPlayersIdempotencyKeysAreItsOwnWhicheverTokenItUses() {
        TestRealm realm = Market.open();
        realm.with("Idempotency-Key", "k")
                .post("/characters/a/grants", "{gold: 1}")
                .is(200);
        for (String character : List.of("a", "b", "a")) {
            realm.asPlayer(character)
                    .with("Idempotency-Key", "k")
                    .post("/characters/" + character + "/purchases", "{offer: 'gift'}")
                    .has("{received: {to: '%s'}}", character);
        }
        realm.get("/characters/a").has("{gold: 101}");
    }

    @Test
    void aTokenEndsWithItsTimeItsKeyAndItsCharacter() {
        TestRealm realm = Market.open();
        realm.post("/characters/a/tokens", "{seconds: 86401}").refused(400, "invalidRequest", "/seconds");
        realm.post("/characters/nobody/tokens", "{}").refused(404, "characterNotFound");
        TestRealm forAnHour = realm.asPlayer("a");
        Shared.CLOCK.advance(Duration.ofSeconds(3599));
        forAnHour.get("/characters/a").is(200);
        Shared.CLOCK.advance(Duration.ofSeconds(2));
        forAnHour.get("/characters/a").refused(401, "invalidKey");

        TestRealm issuer = realm.asNewKey("login", "game");
        TestRealm ofRevokedKey = issuer.asPlayer("a");
        ofRevokedKey.get("/characters/a").is(200);
        Shared.admin()
                .delete("/v1/keys/" + issuer.game().get("/v1/caller").text("/id"))
                .is(200);
        ofRevokedKey.get("/characters/a").refused(401, "invalidKey");

        TestRealm ofErased = realm.asPlayer("a").with("Idempotency-Key", "k");
        ofErased.post("/characters/a/purchases", "{offer: 'gift'}").is(200);
        realm.post("/characters/a/erasure", "{}").is(200);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> realm.put("/characters/a", "{}").status() == 200);
        realm.asPlayer("a").get("/characters/a").is(200);
        ofErased.get("/characters/a").refused(401, "invalidKey");
        ofErased.post("/characters/a/purchases", "{offer: 'gift'}").refused(401, "invalidKey");
    }
}
