package dev.guerdon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.release.Story;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.ContractCheck;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Endpoint;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Calls each operation of the contract with success. On the native executable, that finds what its build left out. */
class EveryOperationIT {
    private static final String LEVELS = """
{progression: {tracks: {t: {}}, awards: {quest: {track: 't', steps: [{name: 'amount', formula: '1'}]}}},
 loot: {tables: {wolf: {published: true}}}}""";

    @Test
    void everyOperationHasBeenCalledWithSuccess() throws IOException {
        ContractCheck.INSTANCE.succeeded().clear();
        TestClock clock = new TestClock();
        try (Database database = new Database();
                Service service = Service.on(database, clock.settingsWithBusyHousekeeping())) {
            Story story = new Story(service, clock);
            story.play();
            story.reads();
            TestRealm realm = new TestRealm(Story.REALM, service.admin());
            playTheRestOfLoot(realm, clock);
            playTheRestOfBounties(realm);
            runAnEconomy(TestRealm.on(service, 2, "{loot: {offers: {gift: {reward: {gold: 1}}}}}", false));
            skipWaits(TestRealm.sandbox(service, TestRealm.dropping("item: 'starStone'")));
            playWithLevels(TestRealm.on(service, 1, LEVELS, false));
            askWithoutARealm(service.admin());
        }

        assertThat(ContractCheck.INSTANCE.succeeded())
                .containsExactlyInAnyOrderElementsOf(
                        Endpoint.all().stream().map(Endpoint::operationId).toList());
    }

    private static void playTheRestOfLoot(TestRealm realm, TestClock clock) {
        realm.post("/xp-awards/batch", "{awards: [{action: 'turn', actor: 'bo'}]}")
                .is(200);
        realm.post("/characters/bo/consumptions", "{gold: 1}").is(200);
        realm.post("/characters/bo/upgrades", "{itemId: '%s', upgrade: 1}", realm.grant("bo", "{base: 'dagger'}", 1))
                .is(200);
        realm.post("/characters/bo/minings", "{ore: 'ironOre'}").is(200);
        realm.post("/ground/" + realm.get("/ground").text("/items/0/id") + "/pickups", "{character: 'bo'}")
                .is(200);
        realm.post("/characters/zo%C3%A9/loot-list/claims", "{itemId: 'tusk'}").is(200);
        realm.post("/characters/zo%C3%A9/mail/collections", "{itemId: 'tusk'}").is(200);
        realm.game().delete("/v1/realms/" + realm.id() + "/parties/turns").is(200);
        clock.advance(Duration.ofDays(1));
        String orders = "/characters/ada/forge-orders";
        realm.post(orders + "/" + realm.get(orders).text("/items/0/id") + "/collection", "{}")
                .is(200);
        realm.get("/audit").is(200);
    }

    private static void runAnEconomy(TestRealm realm) {
        realm.post("/characters", "{characters: [{id: 'c', gold: 5}]}").is(200);
        String transaction = "/transactions/" + realm.transact("[{from: 'c', to: 'a', gold: 5}]");
        realm.post("/characters/a/purchases", "{offer: 'gift'}").is(200);
        realm.asPlayer("a").get("/characters/a/offers").is(200);
        Stream.of(transaction, transaction + "/reversal", "/economy", "/holdings", "/characters/a/export")
                .forEach(path -> realm.get(path).is(200));
        realm.post(transaction + "/reversal", "{}").is(200);
        realm.post("/characters/c/erasure", "{}").is(200);
    }

    private static void playWithLevels(TestRealm realm) {
        realm.put("/modifiers/weekend", "{xpPercent: 200}").is(200);
        realm.post("/characters/a/awards", "{award: 'quest'}").is(200);
        Stream.of("/modifiers", "/modifiers/weekend", "/characters/a/pity")
                .forEach(path -> realm.get(path).is(200));
        realm.game().delete("/v1/realms/" + realm.id() + "/modifiers/weekend").is(200);
        realm.game().get("/v1/rulesets/" + realm.id() + "/odds/wolf").is(200);
    }

    private static void skipWaits(TestRealm sandbox) {
        sandbox.post(sandbox.openVote() + "/skip", "{}").is(200);
        sandbox.post(sandbox.placeForgeOrder() + "/skip", "{}").is(200);
    }

    private static void playTheRestOfBounties(TestRealm realm) {
        realm.post(Story.KINGDOM + "/treasury/payments", "{amount: 5}").is(200);
        realm.post(Story.KINGDOM + "/bounties/3/releases", "{hero: 'a'}").is(200);
        realm.post(Story.KINGDOM + "/bounties/3/assignments", "{hero: 'a'}").is(200);
        realm.post("/kingdoms/copy/import", realm.get(Story.KINGDOM + "/export").text())
                .is(200);
        realm.post("/kingdoms/copy/closure", "{}").is(200);
    }

    /** Most take their example from the contract. */
    private static void askWithoutARealm(Client admin) {
        admin.post(
                        "/v1/simulate/loot/merge",
                        "{parts: [%s]}",
                        admin.post("/v1/simulate/loot", "{monster: 'ettin', kills: 10}")
                                .text())
                .is(200);
        admin.post(
                        "/v1/simulate/kingdom/merge",
                        "{parts: [%s]}",
                        admin.post("/v1/simulate/kingdom", "{preset: 'siege', runs: 1}")
                                .text())
                .is(200);
        admin.post("/v1/simulate/realm-replay", "{realm: '%s'}", Story.REALM).is(200);
        admin.send("POST", "/v1/rulesets/copy/import", "application/yaml", "{}".getBytes(UTF_8))
                .is(200);
        admin.put("/v1/rulesets/copy/protection", "{onlyAdminsPublish: true}").is(200);
        admin.send("POST", "/v1/imports/races", "text/csv", "race,xpValuePercent\nimp,60".getBytes(UTF_8))
                .is(200);
        byte[] workbook = admin.post("/v1/exports", "{}").is(200).response().asByteArray();
        admin.send("POST", "/v1/imports", "application/octet-stream", workbook).is(200);
        Endpoint.all().stream()
                .filter(endpoint -> !endpoint.path().contains("{realm}"))
                .filter(endpoint -> !ContractCheck.INSTANCE.succeeded().contains(endpoint.operationId()))
                .forEach(endpoint ->
                        endpoint.call(admin, endpoint.exampleBody().toString()).is(200));
    }
}
