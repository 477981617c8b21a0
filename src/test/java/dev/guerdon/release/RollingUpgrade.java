package dev.guerdon.release;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.FirstRelease;
import dev.guerdon.testing.Launch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Release 1.0.0 and this build on one database. It builds that release first, so it runs only when named. */
class RollingUpgrade {
    private static final Wire WIRE = new Wire();
    private static final int RACES = 150;
    private static final String KILL =
            "{monster: 'dummy', killer: 'a', party: 'p', near: ['b'], gold: 10, killId: '%s'}";

    @Test
    void retriesAndRacesAcrossTheTwoPayOnce() throws IOException, SQLException {
        try (Database database = new Database()) {
            Map<String, String> settings = new HashMap<>(database.settings());
            settings.put("GUERDON_ADMIN_KEY", Service.ADMIN_KEY);
            TestRealm realm;
            String paidBefore;
            try (Service older = new Service(Launch.of(FirstRelease.built(), List.of("-Xmx256m"), settings))) {

                Client admin = older.admin();
                assertThat(List.of(
                                WIRE.send(
                                        admin,
                                        "POST",
                                        "/v1/rulesets",
                                        json("{name: 'r', overrides: %s}", TestRealm.dropping("item: 'tusk'"))
                                                .toString()),
                                WIRE.send(
                                        admin,
                                        "PUT",
                                        "/v1/realms/r",
                                        json("{ruleset: 'r'}").toString()),
                                WIRE.send(
                                        admin,
                                        "PUT",
                                        "/v1/realms/r/characters/a",
                                        json("{level: 5, race: 'angel'}").toString()),
                                WIRE.send(
                                        admin,
                                        "PUT",
                                        "/v1/realms/r/characters/b",
                                        json("{level: 5, race: 'angel'}").toString()),
                                WIRE.send(
                                        admin,
                                        "PUT",
                                        "/v1/realms/r/parties/p",
                                        json("{members: ['a', 'b']}").toString())))
                        .allSatisfy(answer -> assertThat(answer.statusCode())
                                .as(answer.body())
                                .isIn(200, 201));
                paidBefore = post(older, "before", "/kills", KILL.formatted("before"));

                try (Service newer = Service.on(database)) {
                    realm = new TestRealm("r", newer.admin());
                    assertThat(post(newer, "before", "/kills", KILL.formatted("before")))
                            .isEqualTo(paidBefore);
                    List<Service> both = List.of(older, newer);
                    Together.run(3, lane -> {
                        IntStream.range(0, RACES / 3).forEach(turn -> race(both, lane + "-" + turn));
                        return true;
                    });

                    realm.get("/characters/a").has("{gold: %d, xp: %d}", 5 + RACES * (5 + 3), RACES);
                    realm.get("/characters/b").has("{gold: %d}", 5 + RACES * 5);
                    realm.assertBalanced();
                    assertThat(WIRE.send(admin, "GET", "/v1/realms/r/audit?full=true", null)
                                    .body())
                            .contains("\"balanced\":true");
                    assertThat(database.sql("select id from kill where packed is not null"))
                            .isEmpty();
                }
            }

            try (Service finished = Service.on(
                    database, Map.of("GUERDON_ADMIN_KEY", Service.ADMIN_KEY, "GUERDON_UPGRADED_TO", "1.1.0"))) {
                assertThat(post(finished, "before", "/kills", KILL.formatted("before")))
                        .isEqualTo(paidBefore);
                post(finished, "after", "/kills", KILL.formatted("after"));
                assertThat(database.sql("select id from kill where packed is not null"))
                        .containsExactly("after");
                realm.via(finished).assertBalanced();
            }
        }
    }

    /** The grant and the award race under one key, and the kill under two. Then each instance gets the other's retry. */
    private static void race(List<Service> both, String id) {
        Map<String, IntFunction<String>> commands = Map.of(
                "grant", side -> post(both.get(side % 2), "g" + id, "/characters/a/grants", "{gold: 3}"),
                "award", side -> post(both.get(side % 2), "x" + id, "/xp-awards", "{action: 'turn', actor: 'a'}"),
                "kill",
                        side -> post(
                                both.get(side % 2),
                                "k" + id + "-" + (side == 0 || side == 3),
                                "/kills",
                                KILL.formatted(id)));
        commands.forEach((name, command) -> {
            List<String> answers = new ArrayList<>(Together.run(2, command));
            answers.addAll(List.of(command.apply(2), command.apply(3)));
            assertThat(answers).as(name).containsOnly(answers.get(0));
        });
    }

    private static String post(Service service, String key, String path, String body) {
        try {
            HttpResponse<String> answer = WIRE.send(
                    service.admin().with("Idempotency-Key", key),
                    "POST",
                    "/v1/realms/r" + path,
                    json(body).toString());
            assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
            return answer.body();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
