package dev.guerdon.simulation.impact;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every figure of an impact report is the one that its own route gives. */
class ImpactFiguresIT {
    private static final String ROUTE = "/v1/simulate/impact";
    private static final int RUNS = 4;

    @Test
    void aPlaneThatBecomesAHomeAlreadyPaidBefore() {
        anyone().post(ROUTE, "{overrides: {xp: {camps: {elves: {homePlane: 'forest'}}}}}")
                .has("""
                {xp: {changes: [{measure: 'attackOnAlly', missingFrom: 'before', after: 4.0},
                  {measure: 'turnOnEnemyPlane', before: 1.0, after: 8.0, missingFrom: null},
                  {measure: 'attackOnEnemyPlane', before: 7.0, after: 11.0}]}}""");
    }

    @Test
    void aNewRaceIsNotGivenTheEarlierFigureOfAnother() {
        Answer report =
                anyone().post(ROUTE, "{overrides: {xp: {races: {ant: {birthActionPoints: 20, xpValuePercent: 90}}}}}");

        assertThat(report.each("/warnings", "/code")).contains("floorHidesGap");
        assertThat(report.each("/warnings", "/text"))
                .anyMatch(text -> text.startsWith("For the new race ant,") && text.endsWith("For Angel it decided 4."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            angel | {xp: {camps: {elves: {homePlane: 'forest'}, demons: null}}}
            angel | {xp: {camps: {demons: {homePlane: 'abyss'}, elves: {homePlane: 'earth'}}, enemyPlanePercent: 300, campDampingPercent: 20}}
            angel | {xp: {races: {imp: null, elf: {birthActionPoints: 3, xpValuePercent: 120}}}}
            demon | {xp: {races: {angel: {birthActionPoints: 3, xpValuePercent: 70}}}}
            angel | {xp: {deathLoss: 9, objectGain: 2, coinsTakenOnKillPercent: 33, sources: {attack: {actor: 9, target: 8}, heal: {actor: 9, target: 3}, sprint: {actor: 0}, turn: {actor: 2}}}}
            angel | {loot: {monsters: {slime: null, troll2: {name: {en: 'Troll', fr: 'Troll'}, tier: 4, minGold: 1, maxGold: 8, table: 'ettin'}}}}
            angel | {loot: {monsters: {ettin: {tier: 2, minGold: 999999999999, maxGold: 1000000000000}}, tables: {ettin: {entries: {legend: null, bonus: {item: 'tusk', chancePercent: 1}}}}}}
            angel | {bounties: {types: {defend: {xp: 77}, warning: {fee: 60}, explore: {defaultReward: 19}}, terms: {watchTicks: 30}}}
            """)
    void everyFigureIsThatOfItsOwnRouteInBothDirections(String typicalRace, String overrides) {
        OwnRoutes published = new OwnRoutes("{}", typicalRace, RUNS);
        OwnRoutes draft = new OwnRoutes(overrides, typicalRace, RUNS);

        for (JsonNode change : changes("overrides: " + overrides)) {
            assertFigure(change, "before", published);
            assertFigure(change, "after", draft);
        }
        for (JsonNode change : changes("compareTo: {overrides: " + overrides + "}")) {
            assertFigure(change, "before", draft);
            assertFigure(change, "after", published);
        }
    }

    /** One uptake takes 243 appraisals, so it is left out of the test above and only one is checked. */
    @Test
    void anUptakeIsTheShareOfAppraisalsThatAccept() {
        String overrides = "{bounties: {types: {kill: {defaultReward: 19}}}}";
        JsonNode change = anyone().post(ROUTE, "{overrides: %s, runs: 0}", overrides)
                .at("/bounties/changes")
                .valueStream()
                .filter(row -> row.get("measure").asText().equals("uptake"))
                .filter(row -> row.get("before").asDouble() < 1)
                .findFirst()
                .orElseThrow();

        assertFigure(change, "before", new OwnRoutes("{}", "angel", 0));
    }

    private static List<JsonNode> changes(String sides) {
        Answer report =
                anyone().post(ROUTE, "{%s, runs: %d, limit: 1000}", sides, RUNS).is(200);
        List<JsonNode> changes = Stream.of("/xp", "/loot", "/bounties")
                .flatMap(system -> report.at(system + "/changes").valueStream())
                .filter(change -> !change.get("measure").asText().equals("uptake"))
                .toList();
        assertThat(changes).isNotEmpty();
        return changes;
    }

    private static void assertFigure(JsonNode change, String side, OwnRoutes routes) {
        Optional<Double> own = routes.figure(
                change.get("measure").asText(),
                change.get("subject").valueStream().map(JsonNode::asText).toList());

        assertThat(change.get(side).asDouble()).as("%s of %s", side, change).isCloseTo(own.orElse(0.0), within(1e-9));
        assertThat(change.path("missingFrom").asText().equals(side))
                .as("%s is missing in %s", side, change)
                .isEqualTo(own.isEmpty());
    }
}
