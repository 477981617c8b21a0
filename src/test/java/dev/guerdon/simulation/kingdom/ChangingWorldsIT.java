package dev.guerdon.simulation.kingdom;

import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Heroes, potions and inns that come during a run. */
class ChangingWorldsIT {
    private static final String ROUTE = "/v1/simulate/kingdom";
    private static final String HERO = "/flags/0/panel/heroes/a";

    /** Hero `a` does not dare to attack the monster. The holes are more fields for it, more heroes and more things. */
    private static final String WORLD = """
            {map: {width: 80, height: 20}, castle: {x: 5, y: 10}, ticks: 200, heroes: [{id: 'a', glory: 1%s}%s],
             things: [{id: 'm', kind: 'monster', position: {x: 70, y: 10}, threat: 40}%s], flags: [{type: 'kill', target: 'm'}]}""";

    private static Answer inspect(int tick, String world) {
        return anyone().post(ROUTE + "/inspection", "{seed: '1', tick: %d, world: %s}", tick, world)
                .is(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            , gifts: [{tick: 20, potions: 2}] | "" | ""
            "" | "" | , {id: 'inn', kind: 'inn', position: {x: 60, y: 10}, builtTick: 20}
            "" | , {id: '0', attack: 99, glory: 1, safety: 0, arrivalTick: 20} | ""
            """)
    void potionsAnInnOrACompanionImproveTheOddsFromTheirTickAndNoEarlier(String fields, String heroes, String things) {
        String plain = WORLD.formatted("", "", "");
        String helped = WORLD.formatted(fields, heroes, things);

        assertThat(inspect(19, helped).body()).isEqualTo(inspect(19, plain).body());
        assertThat(inspect(20, helped).at(HERO + "/odds").asDouble())
                .isGreaterThan(inspect(20, plain).at(HERO + "/odds").asDouble());
    }

    @Test
    void aHoldersOddsAreThoseOfTheTickAskedAbout() {
        String world = WORLD.formatted(", attack: 90, gifts: [{tick: 20, potions: 2}]", "", "");
        String odds = "/flags/0/holders/a/odds";

        assertThat(inspect(20, world).at(odds).asDouble())
                .isGreaterThan(inspect(19, world).at(odds).asDouble());
    }

    @Test
    void aWorldWithNoFlagIsPlayedToItsLastTick() {
        String question = "{preset: 'frontier', world: {flags: [], ticks: 50}, %s}";

        assertThat(anyone().post(ROUTE + "/replay", question, "ticksPerFrame: 25")
                        .each("/frames", "/tick"))
                .containsExactly("0", "25", "50");
        anyone().post(ROUTE, question, "runs: 2, compareTo: {}").has("{bounties: [], cost: {total: 0}}");
        anyone().post(ROUTE + "/reward-search", question, "flag: 0").refused(422, "againstRules", "/flag");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            building | /world/things/0/builtTick
            inn      | /world/flags/0/tick
            """)
    void onlyAnInnIsBuiltLaterAndItTakesNoFlagBefore(String kind, String pointer) {
        anyone().post(ROUTE, """
                        {preset: 'frontier', world: {things: [{id: 'b', kind: '%s', position: {x: 1, y: 1}, builtTick: 20}],
                                                     flags: [{type: 'defend', target: 'b', tick: 19}]}}""", kind).refused(422, "againstRules", pointer);
    }
}
