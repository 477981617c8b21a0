package dev.guerdon.benchmark;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Bestiary;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Launch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a ruleset's size costs, over HTTP, with one request at a time. The two sides of each ratio take turns. */
class CatalogueBenchmark {
    private static final int WARM_UPS = 3;
    private static final int ROUNDS = 7;

    private final Wire wire = new Wire();
    private final AtomicInteger made = new AtomicInteger();
    private Client admin;

    @Test
    void aLargeRulesetAgainstASmallOne() throws IOException {
        try (Database database = new Database()) {
            Map<String, String> settings = new HashMap<>(database.settings());
            settings.put("GUERDON_ADMIN_KEY", Service.ADMIN_KEY);
            try (Service service = new Service(Launch.of(Launch.BUILT, List.of("-Xmx256m"), settings))) {
                admin = service.admin();
                measure();
            }
        }
    }

    private void measure() {
        String large = Bestiary.large().toString();
        String tenth = Bestiary.of(150, 240, 7500, 300).toString();
        compare(
                "publishing ten times the entries",
                1,
                () -> publish("p" + made.incrementAndGet(), large),
                () -> publish("p" + made.incrementAndGet(), tenth));

        publish("large", large);
        // Each draft is new, so that none comes from the cache.
        String odds = "{ruleset: '%s', monster: '%s', overrides: {loot: {tables: {%s: {entries: {%s}}}}}}";
        compare(
                "odds under a one-cell draft",
                1000,
                () -> post(
                        "/v1/loot/odds",
                        json(odds, "large", "m7", "t7", "e1: {chance: '1/" + made.incrementAndGet() + "'}")
                                .toString()),
                () -> post(
                        "/v1/loot/odds",
                        json(
                                        odds,
                                        "default",
                                        "ettin",
                                        "ettin",
                                        "part: {chancePercent: " + made.incrementAndGet() + "e-4}")
                                .toString()));

        // The first table is the same in both.
        publish("small", Bestiary.of(1500, 1, 32, 1).toString());
        for (String realm : List.of("large", "small")) {
            admin.put("/v1/realms/" + realm, "{ruleset: '%s'}", realm).is(200);
            admin.put("/v1/realms/" + realm + "/characters/a", "{}").is(200);
        }
        String kill = json("{monster: 'm0', killer: 'a'}").toString();
        compare("a kill", 300, () -> post("/v1/realms/large/kills", kill), () -> post("/v1/realms/small/kills", kill));
    }

    private void publish(String name, String rules) {
        post("/v1/rulesets", "{\"name\": \"" + name + "\", \"rules\": " + rules + "}");
    }

    private void post(String path, String body) {
        HttpResponse<String> answer = wire.start(
                        admin.with("Idempotency-Key", "k" + made.incrementAndGet()), "POST", path, body)
                .join();
        assertThat(answer.statusCode()).as(answer::body).isBetween(200, 201);
    }

    private static void compare(String what, int times, Runnable large, Runnable small) {
        Rounds ofLarge = new Rounds();
        Rounds ofSmall = new Rounds();
        for (int round = -WARM_UPS; round < ROUNDS; round++) {
            double largeMillis = millisEach(times, large);
            double smallMillis = millisEach(times, small);
            if (round >= 0) {
                ofLarge.add(largeMillis);
                ofSmall.add(smallMillis);
            }
        }
        System.out.printf(
                "RESULT %s: %s times as long, %.2f ms against %.2f ms%n",
                what, ofLarge.against(ofSmall), ofLarge.median(), ofSmall.median());
    }

    private static double millisEach(int times, Runnable request) {
        long start = System.nanoTime();
        IntStream.range(0, times).forEach(time -> request.run());
        return (System.nanoTime() - start) / 1e6 / times;
    }
}
