package dev.guerdon.simulation.xp;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgressionIT {
    private static final String ROUTE = "/v1/simulate/progression";
    private static final String ATTACK = "{action: 'attack', target: {race: 'demon'}, levelGap: 2}";

    @Test
    void aCycleIsATurnAndOneSimulatedActionForEachPoint() {
        Answer curves = anyone().post(
                        ROUTE,
                        "{actions: [%s], cycles: 10, points: 2, runs: 3, level: 3, boughtActionPoints: 1, camp: 'humans', plane: 'hell'}",
                        ATTACK)
                .is(200);

        assertThat(curves.each("/races", "/race")).containsExactly("angel", "archangel", "demon", "human", "imp");
        for (JsonNode curve : curves.at("/races")) {
            int points = curve.get("actionPoints").asInt();
            long blow = anyone().post(
                            "/v1/simulate",
                            "{scenario: {action: 'attack', plane: 'hell', actor: {level: 3, race: %s, camp: 'humans', maxActionPoints: %d}, target: {level: 5, race: 'demon'}}}",
                            curve.get("race"),
                            points)
                    .number("/actor/xp");
            assertThat(curve.at("/points/0/cycle").asInt()).isEqualTo(5);
            assertThat(curve.at("/points/1/meanXp").asDouble()).isEqualTo(10.0 * (8 + blow * points));
        }
    }

    @Test
    void theMixAndTheDeathsFollowTheirWeightsAndSpreadThePercentiles() {
        Answer curves = anyone().post(
                        ROUTE,
                        "{actions: [{action: 'sprint', weight: 3}, {action: 'move'}], races: ['angel'], cycles: 100, points: 1, runs: 4000, seed: '1'}");
        Answer mortal = anyone().post(
                        ROUTE,
                        "{overrides: {xp: {sources: {turn: {actor: 100}}}}, actions: [{action: 'move'}], deathsPerCycle: 1.25, races: ['angel'], points: 1, seed: '1'}");

        // 100 turns, and 4 XP for each of 200 draws at 3 in 4: a mean of 700 and a deviation of 24.5.
        assertThat(curves.at("/races/0/points/0/meanXp").asDouble()).isCloseTo(700, within(2.0));
        // A sampled percentile can fall one draw to either side of the true one.
        Map.of("p5", 660L, "p50", 700L, "p95", 740L)
                .forEach((rank, xp) -> assertThat(curves.number("/races/0/points/0/xp/" + rank))
                        .isCloseTo(xp, within(4L)));
        assertThat(mortal.at("/races/0/points/0/meanXp").asDouble()).isCloseTo(100 * (100 - 1.25 * 30), within(20.0));
    }

    @Test
    void xpNeverGoesBelowZeroAndLevelsShrinkTheGap() {
        anyone().post(ROUTE, "{actions: [{action: 'sprint'}], deathsPerCycle: 1, races: ['imp'], points: 1}")
                .has("{races: [{points: [{meanXp: 0.0}]}]}");
        // Two blows a cycle at 7 + 4, then at 7 + 3 from level 2, then at 7 + 2.
        anyone().post(
                        ROUTE,
                        "{actions: [{action: 'attack', target: {race: 'demon', level: 5}}], races: ['angel'], cycles: 3, levelUps: [23, 44, 1000]}")
                .has(
                        "{races: [{points: [{meanXp: 23.0, meanLevel: 2.0}, {meanXp: 44.0}, {meanXp: 63.0, meanLevel: 3.0}]}]}");
    }

    @Test
    void bothSidesOfAComparisonHaveTheSameLuck() {
        String question =
                "{overrides: %s, compareTo: {}, actions: [%s, {action: 'sprint'}], races: ['human'], deathsPerCycle: %s, points: 1}";

        anyone().post(ROUTE, question, "{}", ATTACK, 0.2)
                .has("{comparison: {races: [{points: [{meanXpDifference: 0.0}]}]}}");
        anyone().post(ROUTE, question, "{xp: {sources: {turn: {actor: 3}}}}", ATTACK, 0)
                .has("{comparison: {races: [{points: [{meanXpDifference: 200.0}]}]}}");
    }

    @Test
    void whatCannotBePlayedIsNamed() {
        anyone().post(ROUTE, "{actions: [{action: 'attack'}]}").refused(422, "invalidScenario", "/actions/0/target");
        anyone().post(ROUTE, "{actions: [{action: 'attack', target: {}}]}")
                .refused(400, "invalidRequest", "/actions/0/target/race");
        anyone().post(ROUTE, "{actions: [{action: 'sprint', levelGap: 1}]}")
                .refused(400, "invalidRequest", "/actions/0/levelGap");
        anyone().post(ROUTE, "{actions: [%s], races: ['imp', 'elf']}", ATTACK)
                .refused(422, "invalidScenario", "/races/1");
        anyone().post(ROUTE, "{actions: [%s], camp: 'elves'}", ATTACK).refused(422, "invalidScenario", "/camp");
        anyone().post(ROUTE, "{actions: [%s], levelUps: [5, 5]}", ATTACK).refused(400, "invalidRequest", "/levelUps/1");
        anyone().post(ROUTE, "{actions: [%s], runs: 1000000}", ATTACK).refused(422, "tooMuchWork", "/runs");
    }
}
