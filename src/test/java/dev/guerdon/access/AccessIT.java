package dev.guerdon.access;

import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AccessIT {
    /** Stated here a second time, so that a slip in the contract opens nothing unnoticed. */
    private static final Set<String> OPEN = Set.of(
            "getInfo",
            "simulateXp",
            "simulateXpBatch",
            "simulateLevelGrid",
            "simulateActionPointCurve",
            "listRulesets",
            "getRuleset",
            "listVersions",
            "diffVersions",
            "validateRuleset",
            "exportRuleset",
            "listTables",
            "listLabels",
            "exportTable",
            "importTable",
            "exportWorkbook",
            "importWorkbook",
            "appraiseItem",
            "appraiseBounty",
            "getLootOdds",
            "findLootSources",
            "simulateLoot",
            "mergeLootSamples",
            "simulateKill",
            "simulateProgression",
            "simulateKingdom",
            "mergeKingdomSamples",
            "replayKingdomRun",
            "inspectKingdomRun",
            "searchReward",
            "getWorldPresets",
            "simulateImpact",
            "simulateLevels",
            "simulateAward",
            "simulateAwardGrid",
            "simulateLevelling",
            "getChanceByTry",
            "getPublishedOdds");

    private static final Set<String> FOR_DESIGNERS =
            Set.of("createRuleset", "publishVersion", "putRulesetVisibility", "importRuleset", "replayRealm");

    private static Answer newKey(String role) {
        return admin().post(
                        "/v1/keys", "{name: 'tester', role: '%s'%s}", role, role.equals("game") ? ", realm: 'own'" : "")
                .is(201);
    }

    private static final String REALM = Endpoint.SAMPLE_ID;
    private static final Client GAME = anyone().withKey(newKey("game").text("/key"));
    private static final Client DESIGNER = anyone().withKey(newKey("designer").text("/key"));

    @BeforeAll
    static void createALiveRealmThatNeitherKeyMayUse() {
        admin().put("/v1/realms/" + REALM, "{}").has("{sandbox: false}");
    }

    @ParameterizedTest
    @MethodSource("dev.guerdon.testing.Endpoint#all")
    void onlyTheIntendedCallersGetThrough(Endpoint endpoint) {
        boolean open = OPEN.contains(endpoint.operationId());
        boolean forAnyKey = open || Set.of("listRealms", "getCaller").contains(endpoint.operationId());
        // A route of a realm is given a valid body, so that the answer is about the realm.
        boolean inRealm = endpoint.path().contains("{realm}");
        String body = inRealm ? endpoint.exampleBody().toString() : "[]";
        boolean forDesigners = forAnyKey || (!inRealm && FOR_DESIGNERS.contains(endpoint.operationId()));
        assertThat(endpoint.call(anyone(), body).status() == 401).isEqualTo(!open);
        assertThat(endpoint.call(GAME, body).status() == 403).isEqualTo(!forAnyKey);
        assertThat(endpoint.call(DESIGNER, body).status() == 403).isEqualTo(!forDesigners);
        assertThat(endpoint.call(admin(), body).status()).isNotIn(401, 403);
        assertThat(endpoint.call(anyone().withKey("not-a-key"), body)
                        .refused(401, "invalidKey")
                        .header("WWW-Authenticate"))
                .isEqualTo("Bearer");
    }

    @Test
    void aKeyWorksEverywhereAtOnceAndNowhereASecondAfterItIsRevoked() throws InterruptedException {
        Client second = Shared.SECOND.anyone();
        Answer created = newKey("admin");
        second.withKey(created.text("/key")).get("/v1/keys").is(200);

        Answer revoked = admin().delete("/v1/keys/" + created.text("/id")).is(200);
        anyone().withKey(created.text("/key")).get("/v1/keys").refused(401, "invalidKey");
        Thread.sleep(1000);
        second.withKey(created.text("/key")).get("/v1/keys").refused(401, "invalidKey");
        admin().delete("/v1/keys/" + created.text("/id")).has("{revokedAt: %s}", revoked.at("/revokedAt"));
    }

    @Test
    void aSecretIsShownOnceAndIsNeitherStoredNorLogged() throws SQLException {
        Answer created = newKey("designer");
        Answer list = admin().get("/v1/keys?limit=1000");
        assertThat(list.each("/items", "/id")).contains(created.text("/id"));
        assertThat(list.text() + Shared.DATABASE.sql("select api_key::text from api_key") + Shared.FIRST.log())
                .doesNotContain(created.text("/key"))
                .doesNotContain(Service.ADMIN_KEY);
    }

    @Test
    void aKeyCanReadItsOwnNameAndRole() {
        Answer created = newKey("game");
        anyone().withKey(created.text("/key"))
                .get("/v1/caller")
                .has("{id: %s, name: 'tester', role: 'game', realm: 'own'}", created.text("/id"));
        admin().get("/v1/caller").has("{id: null, role: 'admin', realm: null}");
    }

    @Test
    void onlyAGameKeyHasARealm() {
        admin().post("/v1/keys", "{name: 'x', role: 'game'}").refused(400, "invalidRequest", "/realm");
        admin().post("/v1/keys", "{name: 'x', role: 'designer', realm: 'own'}")
                .refused(400, "invalidRequest", "/realm");
    }

    @Test
    void aGameKeyForARealmThatDoesNotExistComesWithAWarningAndWorksOnceItDoes() {
        String realm = Shared.newName();
        String request = "{name: 'server', role: 'game', realm: '%s'}";
        Answer early = admin().post("/v1/keys", request, realm)
                .is(201)
                .has("{warnings: [{code: 'realmNotFound', pointer: '/realm'}]}");
        assertThat(early.text("/warnings/0/text")).contains(realm);

        Shared.SECOND.admin().put("/v1/realms/" + realm, "{}").is(200);

        admin().post("/v1/keys", request, realm).has("{warnings: []}");
        anyone().withKey(early.text("/key")).get("/v1/realms/" + realm).is(200);
        newKey("designer").has("{warnings: []}");
    }

    @Test
    void aFrontEndOnAnyOriginCanCallTheSimulatorAndReadItsProblems() {
        Client browser = anyone().with("Origin", "https://wiki.example");
        Answer preflight = browser.with("Access-Control-Request-Method", "POST")
                .with("Access-Control-Request-Headers", "content-type")
                .send("OPTIONS", "/v1/simulate", null, null)
                .is(200);
        assertThat(preflight.header("Access-Control-Allow-Headers")).containsIgnoringCase("content-type");
        assertThat(preflight.header("Access-Control-Allow-Credentials")).isNotEqualTo("true");
        for (Answer answer : List.of(
                preflight,
                browser.post("/v1/simulate", "{}").is(400),
                browser.get("/v1/rulesets/default").is(200))) {
            assertThat(answer.header("Access-Control-Allow-Origin")).isIn("*", "https://wiki.example");
        }
        assertThat(browser.get("/v1/rulesets/default").header("Access-Control-Expose-Headers"))
                .containsIgnoringCase("ETag");
    }
}
