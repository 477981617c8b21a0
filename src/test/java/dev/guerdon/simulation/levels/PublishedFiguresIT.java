package dev.guerdon.simulation.levels;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Figures that real games publish, each from a ruleset alone. */
class PublishedFiguresIT {
    private static String publish(String rules, Object... holes) {
        String name = Shared.newName();
        Shared.admin()
                .post("/v1/rulesets", "{name: '%s', public: true, rules: %s}", name, json(rules, holes))
                .is(201);
        return name;
    }

    private static Answer curve(String track) {
        return Shared.anyone()
                .post(
                        "/v1/simulate/levels",
                        "{ruleset: '%s', track: 't'}",
                        publish("{progression: {tracks: {t: %s}}}", track))
                .is(200);
    }

    @Test
    void oldSchoolRuneScape() {
        Answer curve = curve("{maxLevel: 99, step: 'floor(level + 300 * 2^(level / 7))', total: 'floor(steps / 4)'}");
        assertThat(Stream.of(2, 92, 99).map(level -> curve.number("/totals/" + (level - 1))))
                .containsExactly(83L, 6_517_253L, 13_034_431L);
    }

    @Test
    void pokemonsMediumSlowCurve() {
        assertThat(curve("{maxLevel: 100, total: 'floor(6 * level^3 / 5) - 15 * level^2 + 100 * level - 140'}")
                        .number("/totals/99"))
                .isEqualTo(1_059_860);
    }

    @Test
    void dungeonsAndDragonsWhoseStepShrinks() {
        String totals = "[0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000]";
        curve("{totals: " + totals + "}").has("{firstLevel: 1, totals: %s}", totals);
    }

    @Test
    void worldOfWarcraftClassic() {
        String ruleset = publish("""
                {progression: {
                  lookups: {zero: {'1': 5, '8': 6, '10': 7, '12': 8}, party: {'1': 1, '3': 1.166, '4': 1.3, '5': 1.4}},
                  tracks: {xp: {}},
                  awards: {kill: {track: 'xp', onKill: true, steps: [
                    {name: 'gap', formula: 'monster.level - level'},
                    {name: 'factor', formula: 'if(gap >= 0, 1 + 0.05 * min(gap, 4), max(0, 1 + gap / lookup("zero", level)))'},
                    {name: 'share', formula: 'lookup("party", partySize) * level / partyLevels'},
                    {name: 'amount', formula: 'round((5 * level + 45) * factor * share)'}]}}},
                 loot: {monsters: {m8: {name: {en: '8'}, values: {level: 8}}, m10: {name: {en: '10'}, values: {level: 10}}, m16: {name: {en: '16'}, values: {level: 16}}}}}""");
        String request = "{ruleset: '%s', award: 'kill', level: 10, monster: '%s', partySize: %d}";
        Shared.anyone().post("/v1/simulate/award", request, ruleset, "m10", 1).has("{amount: 95}");
        Shared.anyone().post("/v1/simulate/award", request, ruleset, "m16", 1).has("{amount: 114}");
        Shared.anyone().post("/v1/simulate/award", request, ruleset, "m8", 1).has("{amount: 68}");
        Shared.anyone().post("/v1/simulate/award", request, ruleset, "m10", 5).has("{amount: 27}");
    }

    private static JsonNode odds(String chance, String pity) {
        String ruleset = publish(
                "{loot: {items: {prize: {name: {en: 'Prize'}}}, tables: {t: {pick: 'each', entries: {e: {item: 'prize', chance: '%s', pity: %s}}}}}}",
                chance, pity);
        return Shared.anyone()
                .post("/v1/loot/odds", "{ruleset: '%s', table: 't'}", ruleset)
                .is(200)
                .at("/items/prize");
    }

    @Test
    void genshinImpact() {
        JsonNode soft = odds("6/1000", "{from: 74, add: '6/100', certainAt: 90}");
        assertThat(1 / soft.get("chance").asDouble()).isCloseTo(62.297332, within(5e-7));
        assertThat(soft.get("chance").asDouble()).isCloseTo(0.01605205, within(5e-9));
        assertThat(soft.get("mostKills").asInt()).isEqualTo(90);
        assertThat(odds("6/1000", "{certainAt: 90}").get("chance").asDouble()).isCloseTo(0.01434724, within(5e-9));
    }

    @ParameterizedTest
    @CsvSource({"84744091852, 0.25, 12", "3801658304, 0.05, 264"})
    void dota(long constant, double longRun, int certainOn) {
        String step = constant + "/1000000000000";
        JsonNode odds = odds(step, "{from: 2, add: '" + step + "'}");
        assertThat(odds.get("chance").asDouble()).isCloseTo(longRun, within(1e-9));
        assertThat(odds.get("mostKills").asInt()).isEqualTo(certainOn);
    }
}
