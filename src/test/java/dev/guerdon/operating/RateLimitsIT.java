package dev.guerdon.operating;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Client;
import dev.guerdon.testing.Launch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The production overlay's limits, on a clock that stands still. */
class RateLimitsIT {
    private static Service pod;
    private static int perAddress;
    private static int perKey;
    private static int perPlayer;
    private static final Wire WIRE = new Wire();

    @BeforeAll
    static void start() throws IOException {
        Map<String, String> settings = new HashMap<>(Shared.DATABASE.settings());
        settings.putAll(Shared.CLOCK.settings());
        Launch launch = Launch.asPod(settings, "base", "overlays/production");
        perAddress = Integer.parseInt(launch.settings().get("GUERDON_RATE_LIMIT_PER_ADDRESS"));
        perKey = Integer.parseInt(launch.settings().get("GUERDON_RATE_LIMIT_PER_KEY"));
        perPlayer = Integer.parseInt(launch.settings().get("GUERDON_RATE_LIMIT_PER_PLAYER"));
        pod = new Service(launch);
    }

    @AfterAll
    static void stop() {
        pod.kill();
    }

    private static Client from(String forwardedFor) {
        return pod.anyone().with("X-Forwarded-For", forwardedFor);
    }

    private static int answeredBeforeTheLimit(Client caller, int status) throws IOException {
        return answeredBeforeTheLimit(caller, "/v1/info", status);
    }

    private static int answeredBeforeTheLimit(Client caller, String path, int status) throws IOException {
        int answered = 0;
        while (answered <= 10 * perKey && WIRE.send(caller, "GET", path, null).statusCode() == status) {
            answered++;
        }
        assertThat(caller.get(path).refused(429, "rateLimited").header("Retry-After"))
                .isEqualTo("1");
        return answered;
    }

    @Test
    void anAddressHasFiveSecondsWorthAndThenItsRate() throws IOException {
        assertThat(answeredBeforeTheLimit(from("192.0.2.1"), 200)).isEqualTo(5 * perAddress);
        from("203.0.113.9, 192.0.2.1").get("/v1/info").refused(429, "rateLimited");
        from("192.0.2.1, 192.0.2.2").get("/v1/info").is(200);
        from("192.0.2.1").withKey(Service.ADMIN_KEY).get("/v1/info").is(200);
        from("192.0.2.1").get("/").is(200);
        Shared.CLOCK.advance(Duration.ofSeconds(1));
        assertThat(answeredBeforeTheLimit(from("192.0.2.1"), 200)).isEqualTo(perAddress);
    }

    @Test
    void wrongKeysCountAgainstTheirAddress() throws IOException {
        assertThat(answeredBeforeTheLimit(from("192.0.2.3").withKey("a-guess"), 401))
                .isEqualTo(5 * perAddress);
        from("192.0.2.3").with("Authorization", "nonsense").get("/v1/info").refused(429, "rateLimited");
    }

    @Test
    void anAddressThatHasUsedUpItsGuessesCanUseOnlyTheKeysThatItAlreadyUses() throws IOException {
        String inUse = newKey();
        String guessed = newKey();
        Client address = from("192.0.2.5");
        address.withKey(inUse).get("/v1/info").is(200);
        from("192.0.2.6").withKey(guessed).get("/v1/info").is(200);

        assertThat(answeredBeforeTheLimit(address.withKey("a-guess"), 401)).isEqualTo(5 * perAddress);

        assertThat(address.withKey(guessed)
                        .get("/v1/info")
                        .refused(429, "rateLimited")
                        .text())
                .isEqualTo(address.withKey("another-guess").get("/v1/info").text());
        address.withKey(Service.ADMIN_KEY).get("/v1/info").refused(429, "rateLimited");
        address.withKey(inUse).get("/v1/info").is(200);
        from("192.0.2.7").withKey(guessed).get("/v1/info").is(200);
        Shared.CLOCK.advance(Duration.ofSeconds(1));
        address.withKey(guessed).get("/v1/info").is(200);
    }

    @Test
    void aPlayerHasItsOwnLimitWhicheverTokenItUses() throws IOException {
        TestRealm realm = TestRealm.of(2, "{}").via(pod).with("X-Forwarded-For", "192.0.2.8");
        String own = "/v1/realms/" + realm.id() + "/characters/a";
        assertThat(answeredBeforeTheLimit(realm.asPlayer("a").game(), own, 200)).isEqualTo(5 * perPlayer);
        realm.asPlayer("a").get("/characters/a").refused(429, "rateLimited");
        realm.asPlayer("b").get("/characters/b").is(200);
        realm.get("/characters/a").is(200);
    }

    private static String newKey() {
        return Shared.admin()
                .post("/v1/keys", "{name: 'tester', role: 'designer'}")
                .text("/key");
    }

    @Test
    void aKeyHasItsOwnLimitAndARefusedCommandChangesNothing() throws IOException {
        TestRealm realm = TestRealm.of(1, "{}").via(pod).with("Idempotency-Key", "limited");
        String twin = Shared.admin()
                .post("/v1/keys", "{name: 'game', role: 'game', realm: '%s'}", realm.id())
                .text("/key");
        assertThat(answeredBeforeTheLimit(realm.game(), 200)).isEqualTo(5 * perKey);
        String kill = "{monster: 'slime', killer: 'a', gold: 5}";
        realm.with("X-Forwarded-For", "192.0.2.4").post("/kills", kill).refused(429, "rateLimited");
        TestRealm underTwinKey = realm.with("Authorization", "Bearer " + twin);
        underTwinKey.get("/characters/a").has("{gold: 0}");
        Shared.CLOCK.advance(Duration.ofSeconds(1));
        realm.post("/kills", kill).is(200);
        underTwinKey.get("/characters/a").has("{gold: 5}");
    }
}
