package dev.guerdon.limits;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Bestiary;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Launch;
import dev.guerdon.testing.Service;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The size of a ruleset, on an instance with the heap for it. It runs only when named: see docs/testing.md. */
class CatalogueLimits {
    private static final AtomicInteger NAMES = new AtomicInteger();
    private static Database database;
    private static Service service;

    @BeforeAll
    static void start() throws IOException {
        database = new Database();
        Map<String, String> settings = new HashMap<>(database.settings());
        settings.put("GUERDON_ADMIN_KEY", Service.ADMIN_KEY);
        service = new Service(Launch.of(Launch.BUILT, List.of("-Xmx768m"), settings));
    }

    @AfterAll
    static void stop() throws IOException {
        service.close();
        database.close();
    }

    private static Answer publish(JsonNode rules) {
        return service.admin()
                .sendJson("POST", "/v1/rulesets/r" + NAMES.incrementAndGet() + "/import", rules.toString());
    }

    private static void holds(int most, IntFunction<JsonNode> rules) {
        Limit.holds(most, size -> publish(rules.apply(size)), 422, "invalidRuleset");
    }

    @Test
    void items() {
        holds(50_000, items -> Bestiary.of(items, 0, 0, 0));
    }

    @Test
    void monsters() {
        holds(20_000, monsters -> Bestiary.of(1, 0, 0, monsters));
    }

    @Test
    void tables() {
        holds(20_000, tables -> Bestiary.of(1, tables, tables, 0));
    }

    @Test
    void entriesInATable() {
        holds(10_000, entries -> Bestiary.of(10_001, 1, entries, 1));
        service.admin()
                .post("/v1/loot/odds", "{ruleset: 'r%d', monster: 'm0'}", NAMES.get())
                .has("{items: {i0: {chance: 1.0}}}");
    }

    @Test
    void entriesInAllBesideEveryOtherLimitAndAsAnyKindOfFile() {
        holds(250_000, entries -> Bestiary.of(50_000, 20_000, entries, 20_000));
        Client admin = service.admin();
        String name = "r" + NAMES.get();
        String ruleset = "/v1/rulesets/" + name;

        admin.post(
                        ruleset + "/validation",
                        "{overrides: {loot: {tables: {t0: {entries: {more: {item: 'i0', chance: '1/2'}}}}}}}")
                .has("{errors: [{pointer: '/overrides/loot/tables'}]}");
        for (String format : List.of("json", "yaml")) {
            byte[] file = admin.get(ruleset + "/export?format=" + format)
                    .is(200)
                    .response()
                    .asByteArray();
            admin.send("POST", ruleset + "/import?dryRun=true", "application/" + format, file)
                    .has("{changes: []}");
        }
        byte[] workbook = admin.post("/v1/exports", "{ruleset: '%s'}", name)
                .is(200)
                .response()
                .asByteArray();
        JsonNode overrides = admin.send("POST", "/v1/imports", "application/octet-stream", workbook)
                .is(200)
                .at("/overrides");
        admin.sendJson("POST", ruleset + "/validation", "{\"overrides\": " + overrides + "}")
                .has("{valid: true, changes: []}");
    }
}
