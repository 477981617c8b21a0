package dev.guerdon.ruleset;

import static dev.guerdon.testing.Shared.admin;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Bestiary;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.math.BigDecimal;
import java.math.MathContext;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A whole game's loot, on the shared instances, whose heap is the manifests' 256 MiB. */
class BestiaryIT {
    private static final ObjectNode RULES = Bestiary.large();
    private static final String NAME = Shared.newName();

    @BeforeAll
    static void publish() {
        create(Shared.newName(), Bestiary.of(15_000, 0, 0, 0)).is(201);
        create(NAME, RULES).is(201);
    }

    private static Answer create(String name, JsonNode rules) {
        return admin().sendJson("POST", "/v1/rulesets", "{\"name\": \"" + name + "\", \"rules\": " + rules + "}");
    }

    @Test
    void anotherInstanceGivesItsFractionsToTwelveDigits() {
        for (int monster = 0; monster < 3000; monster += 211) {
            JsonNode odds = Shared.SECOND
                    .admin()
                    .post("/v1/loot/odds", "{ruleset: '%s', monster: 'm%d'}", NAME, monster)
                    .is(200)
                    .at("/items");
            assertThat(RULES.at("/loot/tables/t" + monster % 2400 + "/entries"))
                    .hasSize(odds.size())
                    .allSatisfy(entry -> {
                        String[] terms = entry.get("chance").asText().split("/", 2);
                        assertThat(odds.get(entry.get("item").asText())
                                        .get("chance")
                                        .asDouble())
                                .isEqualTo(new BigDecimal(terms[0])
                                        .divide(new BigDecimal(terms[1]), new MathContext(12))
                                        .doubleValue());
                    });
        }
    }

    @Test
    void aMillionKillsAgreeWithTheOdds() {
        JsonNode exact = admin().post("/v1/loot/odds", "{ruleset: '%s', monster: 'm7'}", NAME)
                .at("/items");
        JsonNode sampled = admin().post(
                        "/v1/simulate/loot", "{ruleset: '%s', monster: 'm7', kills: 1000000, seed: '1'}", NAME)
                .at("/items");

        assertThat(exact.properties()).hasSizeGreaterThan(30).allSatisfy(item -> {
            JsonNode estimate = sampled.get(item.getKey());
            double fourStandardErrors =
                    estimate.get("high").asDouble() - estimate.get("low").asDouble();
            assertThat(estimate.get("mean").asDouble())
                    .isCloseTo(item.getValue().get("perKill").asDouble(), Offset.offset(fourStandardErrors));
        });
    }

    @Test
    void itsCoinsTakeOneSlotOfALiveBag() {
        admin().put("/v1/realms/" + NAME, "{ruleset: '%s'}", NAME).is(200);
        TestRealm realm = new TestRealm(NAME, admin());
        realm.put("/characters/a", "{}").is(200);
        realm.put("/characters/a/auto-pickup", "{enabled: true}").is(200);
        realm.put("/characters/a/bag", "{slots: 1}").is(200);

        for (int kill = 0; kill < 3; kill++) {
            realm.post("/kills", "{monster: 'm0', killer: 'a'}").is(200);
        }

        assertThat(realm.get("/characters/a/bag")
                        .has("{items: [{itemId: '%s'}]}", Bestiary.COINS)
                        .number("/items/0/quantity"))
                .isGreaterThanOrEqualTo(15_000);
    }

    @Test
    void itComesBackUnchangedAsYamlAndAsAWorkbook() {
        String ruleset = "/v1/rulesets/" + NAME;
        byte[] yaml =
                admin().get(ruleset + "/export?format=yaml").is(200).response().asByteArray();
        admin().send("POST", ruleset + "/import?dryRun=true", "application/yaml", yaml)
                .has("{changes: []}");

        byte[] workbook = admin().post("/v1/exports", "{ruleset: '%s'}", NAME)
                .is(200)
                .response()
                .asByteArray();
        JsonNode overrides = admin().send("POST", "/v1/imports?replace=" + NAME, "application/octet-stream", workbook)
                .is(200)
                .at("/overrides");
        assertThat(overrides.at("/loot/tables")).hasSize(2400);
        admin().sendJson("POST", ruleset + "/validation", "{\"overrides\": " + overrides + "}")
                .has("{valid: true, changes: []}");
    }

    @Test
    void allItsEntriesImportFromOneCsvFile() {
        byte[] file = admin().post("/v1/exports/dropEntries", "{ruleset: '%s'}", NAME)
                .is(200)
                .response()
                .asByteArray();

        JsonNode tables = admin().send("POST", "/v1/imports/dropEntries", "text/csv", file)
                .is(200)
                .at("/overrides/loot/tables");

        assertThat(tables.valueStream()
                        .mapToInt(table -> table.get("entries").size())
                        .sum())
                .isEqualTo(75_000);
    }

    @Test
    void oneThatTheHeapCannotHoldIsRefusedWithTheHeapThatItNeeds() {
        Answer refused =
                create("too-large", Bestiary.of(1500, 2400, 150_000, 0)).refused(413, "heapTooSmall");

        assertThat(refused.text("/detail")).containsPattern("at least 3\\d\\d MiB");
        admin().get("/v1/rulesets/too-large").refused(404, "rulesetNotFound");
    }
}
