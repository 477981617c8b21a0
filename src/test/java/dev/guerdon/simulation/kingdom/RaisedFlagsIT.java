package dev.guerdon.simulation.kingdom;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaisedFlagsIT {
    private static final String ROUTE = "/v1/simulate/kingdom";

    /** Its hero, of level 7, refuses less than 140 outright, and at this distance takes anything more. */
    private static final String FIELD =
            "map: {width: 40, height: 20}, castle: {x: 5, y: 10}, ticks: 400, heroes: [{id: 'a', level: 7}]";

    private static final String EXPLORE = "type: 'explore', position: {x: 20, y: 10}, reward: 100";

    private static Answer ask(String route, String question, String world, Object... holes) {
        return anyone().post(
                        ROUTE + route, "{seed: '1', " + question + ", world: {" + FIELD + ", " + world + "}}", holes);
    }

    @Test
    void aRaiseWinsAHeroOverAndIsPaidToIt() {
        ask("", "runs: 3", "flags: [{%s}]", EXPLORE)
                .has("{bounties: [{outcomes: {open: 3}, cost: {total: 0}, raiseOutcomes: null}]}");
        ask("", "runs: 3", "flags: [{%s, raises: [{tick: 20, amount: 500}, {tick: 20, amount: 100}]}]", EXPLORE)
                .has(
                        "{bounties: [{reward: 100, outcomes: {completed: 3}, cost: {total: 2100}, raiseOutcomes: {made: 6}}]}");
    }

    @Test
    void theGoldLeavesTheTreasuryAtTheTickOfTheRaiseAndNothingEarlierChanges() {
        Answer plain = ask("/replay", "ticksPerFrame: 10", "flags: [{%s}]", EXPLORE);
        Answer raised =
                ask("/replay", "ticksPerFrame: 10", "flags: [{%s, raises: [{tick: 20, amount: 100}]}]", EXPLORE);

        assertThat(raised.each("/frames", "/treasury")).startsWith("1400", "1400", "1300", "1300");
        assertThat(raised.each("/frames", "/flags/0/reward")).startsWith("100", "100", "200", "200");
        assertThat(raised.each("/frames", "/flags/0/holders/0")).startsWith("", "", "", "a");
        assertThat(raised.at("/frames/1")).isEqualTo(plain.at("/frames/1"));
    }

    @Test
    void noRaiseChangesTheOddsOfAFight() {
        String world = """
                things: [{id: 'm', kind: 'monster', position: {x: 30, y: 10}, threat: 60}],
                flags: [{type: 'kill', target: 'm', raises: [{tick: %d, amount: 500}]}]""";
        String judgement = "/flags/0/panel/heroes/a";
        Answer before = ask("/inspection", "tick: 10", world, 11);
        Answer after = ask("/inspection", "tick: 10", world, 10)
                .has("{flags: [{panel: {reward: 700, heroes: {a: {refusals: ['oddsTooLow']}}}}]}");

        assertThat(after.at(judgement + "/score").asDouble())
                .isGreaterThan(before.at(judgement + "/score").asDouble());
        assertThat(after.at(judgement + "/odds")).isEqualTo(before.at(judgement + "/odds"));
    }

    @Test
    void aRaiseThatTheTreasuryCannotPayIsSkippedAndALaterOneIsStillMade() {
        String world = "treasury: 550, flags: [{%s, raises: [{tick: 30, amount: 100}, {tick: 20, amount: 500}]}]";
        String refusal = "{bounty: '0', raise: 1, tick: 20, reason: 'treasuryTooLow', cost: 500, treasury: 450}";

        ask("/inspection", "tick: 19", world, EXPLORE).has("{refusals: null}");
        ask("/inspection", "tick: 30", world, EXPLORE)
                .has("{flags: [{panel: {reward: 200}}], refusals: [%s]}", refusal);
        assertThat(ask("/replay", "ticksPerFrame: 10", world, EXPLORE).each("/frames", "/refusals/0/reason"))
                .startsWith("", "", "treasuryTooLow", "");
        ask("", "runs: 2", world, EXPLORE)
                .has("{bounties: [{cost: {total: 400}, raiseOutcomes: {made: 2, treasuryTooLow: 2}}]}");
    }

    @Test
    void aCancellationRefundsTheRaisesMadeAndRefusesThoseToCome() {
        String world = "flags: [{%s, cancelTick: 20, raises: [{tick: 20, amount: 500}, {tick: 90, amount: 100}]}]";

        assertThat(ask("/replay", "ticksPerFrame: 20", world, EXPLORE).number("/frames/1/settlements/0/toTreasury"))
                .isEqualTo(600);
        ask("/inspection", "tick: 20", world, EXPLORE).has("{refusals: [{raise: 1, tick: 20, reason: 'notOpen'}]}");
        ask("", "runs: 1", world, EXPLORE)
                .has("{bounties: [{cost: {total: 0}, raiseOutcomes: {made: 1, notOpen: 1}}]}");
    }

    @Test
    void aRaiseDoesNotTakeTheGoldOfAFlagPostedOnItsTick() {
        ask(
                        "/inspection",
                        "tick: 10",
                        "treasury: 200, flags: [{%s, raises: [{tick: 10, amount: 100}]}, {%s, tick: 10}]",
                        EXPLORE,
                        EXPLORE)
                .has("{flags: [{}, {}], refusals: [{bounty: '0', raise: 0, reason: 'treasuryTooLow', treasury: 0}]}");
    }

    @Test
    void aFlagThatIsNotPostedSaysWhy() {
        ask("/inspection", "tick: 0", "treasury: 99, flags: [{%s, raises: [{tick: 5, amount: 100}]}]", EXPLORE)
                .has("""
                        {flags: [], refusals: [{raise: null, reason: 'treasuryTooLow', cost: 100, treasury: 99},
                                               {raise: 0, reason: 'notOpen'}]}""");
        ask("/inspection", "tick: 300", """
                things: [{id: 'm', kind: 'monster', position: {x: 9, y: 10}, threat: 1, hitPoints: 1}],
                flags: [{type: 'kill', target: 'm'}, {type: 'kill', target: 'm', tick: 300}]""").has("{refusals: [{bounty: '1', tick: 300, reason: 'targetGone'}]}");
    }

    @Test
    void rangesWithRaisesMergeIntoTheAnswerOfOneRequest() {
        String world = "flags: [{%s, raises: [{tick: 5, amount: 100}, {tick: 399, amount: 100}]}]";

        assertThat(anyone().post(
                                ROUTE + "/merge",
                                "{parts: [%s, %s]}",
                                ask("", "runs: 2", world, EXPLORE).text(),
                                ask("", "firstRun: 2, runs: 3", world, EXPLORE).text())
                        .has("{bounties: [{raiseOutcomes: {made: 5, notOpen: 5}}]}")
                        .text())
                .isEqualTo(ask("", "runs: 5", world, EXPLORE).text());
    }

    @Test
    void theRewardSearchCountsOnTheRaises() {
        ask("/reward-search", "flag: 0, step: 10, runs: 2", "flags: [{%s, raises: [{tick: 5, amount: 100}]}]", EXPLORE)
                .has("{reward: 40}");
    }

    @Test
    void theAmountsAreThoseOfTheRules() {
        String world = "flags: [{%s, raises: [{tick: 0, amount: 250}]}]";

        ask("/inspection", "overrides: {bounties: {terms: {raises: [250]}}}", world, EXPLORE)
                .has("{flags: [{panel: {reward: 350}}]}");
        ask("/inspection", "tick: 0", world, EXPLORE).refused(422, "againstRules", "/world/flags/0/raises/0/amount");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            type: 'warning'                | tick: 10, amount: 100   | 422 | amount
            type: 'explore', granted: true | tick: 10, amount: 100   | 422 | amount
            type: 'explore', tick: 11      | tick: 10, amount: 100   | 422 | tick
            type: 'explore'                | tick: 401, amount: 100  | 422 | tick
            type: 'explore'                | tick: 10, amount: -100  | 400 | amount
            type: 'explore'                | tick: 10, amount: 100.5 | 400 | amount
            type: 'explore'                | amount: 100             | 400 | tick
            """)
    void aBadRaiseNamesItsField(String flag, String raise, int status, String field) {
        ask("", "runs: 1", "flags: [{%s, position: {x: 20, y: 10}, raises: [{%s}]}]", flag, raise)
                .refused(status, status == 400 ? "invalidRequest" : "againstRules", "/world/flags/0/raises/0/" + field);
    }
}
