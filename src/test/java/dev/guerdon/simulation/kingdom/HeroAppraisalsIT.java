package dev.guerdon.simulation.kingdom;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeroAppraisalsIT {
    private static Answer appraise(String hero, String bounty) {
        return anyone().post("/v1/bounties/appraise", "{hero: {%s}, bounty: {%s}}", hero, bounty);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 100, explore, 10, 1.0, true",
        "5, 100, kill, 30, 0.1833, true",
        "5, 40, kill, 30, 0.1833, true",
        "5, 39, kill, 30, -1.4167, false"
    })
    void theWorkedExamplesScoreAsStated(
            int level, int health, String type, int distance, double score, boolean accepts) {
        Answer answer = appraise(
                        "level: %d, greed: 0.5, glory: 0.5, safety: 0.5, curiosity: 0.5, healthPercent: %d"
                                .formatted(level, health),
                        "type: '%s', reward: 200, distance: %d".formatted(type, distance))
                .has("{ruleset: 'default@1', accepts: %s, odds: null}", accepts);
        assertThat(answer.at("/score").asDouble()).isCloseTo(score, within(0.00005));
        assertThat(answer.at("/terms")
                        .valueStream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isCloseTo(answer.at("/score").asDouble(), within(1e-8));
    }

    @Test
    void anOutrightRefusalStillHasItsScore() {
        assertThat(appraise("level: 11", "type: 'explore'")
                        .has("{accepts: false, refusals: ['rewardTooLow'], hints: [{reward: 300}]}")
                        .at("/score")
                        .asDouble())
                .isGreaterThan(0.1);
        appraise("level: 1", "type: 'warning', reward: 500").has("{score: 2.5, refusals: ['warning'], hints: []}");
        appraise("level: 1, guard: true", "type: 'defend'").has("{refusals: ['guard'], hints: []}");
    }

    @Test
    void dangerousWorkHasOddsAndHints() {
        appraise("level: 1, potionsAffordable: 1", "type: 'kill', threat: 8, havenDistance: 50")
                .has(
                        "{refusals: ['oddsTooLow'], odds: 0.454545455, oddsNeeded: 0.5, hints: [{buyPotions: 1, findPotions: 1}, {innWithin: 25}, {moreHeroes: 1}]}");
        appraise("level: 1", "type: 'kill', threat: 8, havenDistance: 50, strongholdSide: 11")
                .has("{accepts: true}");
        appraise("level: 9", "type: 'kill', threat: 1, unpaid: true").has("{accepts: true}");
    }

    @Test
    void aDraftCanBeComparedAndMustBeValid() {
        String request = "{overrides: {bounties: %s}, compareTo: {}, hero: {level: 1}, bounty: {type: 'explore'}}";
        anyone().post("/v1/bounties/appraise", request, "{types: {explore: {defaultReward: 300}}}")
                .has("{draft: true, score: 1.7, comparison: {score: 1.2, scoreDifference: 0.5}}");
        anyone().post("/v1/bounties/appraise", request, "{terms: {raises: [100, 250], musterSizes: {small: null}}}")
                .refused(
                        422,
                        "invalidRuleset",
                        "/overrides/bounties/terms/raises",
                        "/overrides/bounties/terms/musterSizes");
    }
}
