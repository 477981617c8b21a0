package dev.guerdon.simulation.impact;

import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImpactIT {
    private static Answer impact(String overrides) {
        return anyone().post("/v1/simulate/impact", "{overrides: %s, runs: 3, limit: 1000}", overrides)
                .is(200);
    }

    @Test
    void aChangeThatNothingMeasuresIsNotPassedOffAsHarmless() {
        impact("{}").has("{warnings: [], xp: {total: 0}, loot: {total: 0}, bounties: {total: 0}}");
        impact("{loot: {bagSlots: 9}, bounties: {pointerRadius: 4}}")
                .has(
                        "{warnings: [{code: 'changeNotMeasured', pointer: '/loot'}, {pointer: '/bounties'}], loot: {total: 0}, bounties: {total: 0}}");
        assertThat(impact("{xp: {deathLoss: 80, deathLossPerLevel: 0, sources: {heal: {target: 500}}}}")
                        .each("/xp/changes", "/text"))
                .containsExactly("XP for being healed", "XP lost on dying at level 50", "XP lost on dying at level 1");
    }

    @Test
    void aTrifleThatAppearsDoesNotOutrankALargeChange() {
        assertThat(impact(
                                "{loot: {monsters: {ettin: {maxGold: 900}}, tables: {slime: {entries: {legend: {table: 'legends', chancePercent: 0.001}}}}}}")
                        .each("/loot/changes", "/measure"))
                .startsWith("gold")
                .contains("item");
    }

    @Test
    void changesComeLargestFirstAndInTheCallersLanguage() {
        String overrides = "{xp: {deathLoss: 20, objectGain: 3}}";

        impact(overrides).has("""
                {baseline: 'default@1', warnings: [], xp: {total: 5, changes: [{measure: 'objectHit', before: 1.0, after: 3.0}, {subject: ['1']}, {measure: 'objectDestroyed'},
                  {measure: 'deathLoss', text: 'XP lost on dying at level 11', before: 80.0, after: 75.0, size: 0.0625}, {subject: ['50']}]}}""");
        anyone().with("Accept-Language", "fr")
                .post("/v1/simulate/impact", "{compareTo: {overrides: %s}, limit: 1}", overrides)
                .has(
                        "{baselineDraft: true, xp: {total: 5, changes: [{text: 'XP pour un coup sur un objet', before: 3.0, after: 1.0}]}}");
    }

    @Test
    void dropOddsAndBountyUptakeAreMeasured() {
        Answer report = impact(
                "{loot: {tables: {slime: {entries: {part: {chancePercent: 70}}}}}, bounties: {types: {defend: {defaultReward: 50}}}}");

        report.has(
                "{loot: {changes: [{subject: ['slime', 'slimeJelly'], before: 0.35, after: 0.7}, {subject: ['slime', 'common']}]}}");
        assertThat(report.each("/bounties/changes", "/text"))
                .contains("Share of level 3 heroes who take a bounty of the type Defend");
        assertThat(report.each("/bounties/changes", "/measure")).contains("defaultCost", "medianTicks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {loot: {tables: {legends: {entries: {kingsOath: null}}}}}                    | itemNoLongerDrops | /loot/items/kingsOath
            {xp: {races: {archangel: {birthActionPoints: 2}, human: {birthActionPoints: 5}}, minimumGain: 0}} | raceOvertakes | /xp/races/human
            {xp: {minimumGain: 4}}                                                       | floorHidesGap     | /xp/minimumGain
            {bounties: {types: {rescue: {defaultReward: 19}}}}                           | bountyNeverTaken  | /bounties/types/rescue
            {bounties: null}                                                             | sectionRemoved    | /bounties
            """)
    void aDraftIsWarnedOf(String overrides, String code, String pointer) {
        assertThat(impact(overrides).at("/warnings"))
                .extracting(warning -> warning.get("code").asText() + " "
                        + warning.get("pointer").asText())
                .contains(code + " " + pointer);
    }

    @Test
    void anItemThatStillDropsElsewhereIsNoWarning() {
        impact("{loot: {tables: {ettin: {entries: {legend: null}}}}}").has("{warnings: []}");
    }

    @Test
    void aRealmsHistoryIsReplayedUnderADraftWithoutPayingAnything() throws SQLException {
        TestRealm realm = TestRealm.of(2, TestRealm.dropping("table: 'championGear', min: 2", "item: 'tusk', min: 3"));
        realm.post("/kills", "{monster: 'dummy', killer: 'a', gold: 77, killId: 'first'}")
                .is(200);
        long gold = 77
                + IntStream.range(0, 20)
                        .mapToLong(kill -> realm.post("/kills", "{monster: 'ettin', killer: 'a'}")
                                .number("/gold/0/amount"))
                        .sum();
        realm.post("/xp-awards", "{action: 'attack', actor: 'a', target: {character: 'b', dies: true}}")
                .is(200);
        realm.post(
                        "/xp-awards",
                        "{action: 'attack', actor: 'a', plane: 'hell', target: {level: 5, race: 'imp', coins: 50, dies: true}}")
                .is(200);
        realm.post("/xp-awards", "{action: 'attack', actor: 'b', target: {inert: true, dies: true}}")
                .is(200);
        Shared.awaitIdle();
        String entries = "select count(*) from ledger_entry where realm = '" + realm.id() + "'";
        List<String> ledger = Shared.DATABASE.sql(entries);
        Client designer = anyone().withKey(admin().post("/v1/keys", "{name: 'd', role: 'designer'}")
                .text("/key"));
        Function<String, Answer> replay =
                fields -> designer.post("/v1/simulate/realm-replay", "{realm: '%s', %s}", realm.id(), fields);

        replay.apply("latest: 100").has("""
                {ruleset: '%s@1', awards: {replayed: 3, changed: 0, actorXp: {before: 23, after: 23}, targetXp: {before: -50, after: -50}, coins: {before: 5}},
                 kills: {replayed: 21, changed: 0, gold: {before: %d, after: %d}, examples: []}}""", realm.id(), gold, gold);
        replay.apply(
                        "overrides: {xp: {deathLoss: 30, races: {imp: null}}, loot: {monsters: {ettin: null, dummy: {minGold: 5, maxGold: 5}}, tables: {dummy: {entries: {e101: {min: 4}}}}}}")
                .has("""
                {awards: {replayed: 2, changed: 1, skipped: 1, examples: [{actor: 'a', targetXp: {before: -50, after: -55}}]},
                 kills: {replayed: 1, changed: 1, skipped: 20, gold: {before: 77, after: 77}, items: {tusk: {before: 3, after: 4}}, examples: [{kill: 'first'}]}}""");
        replay.apply("latest: 1, compareTo: {overrides: {xp: {objectGain: 2}}}")
                .has("{awards: {actorXpByRace: {angel: {before: 12, after: 11}}}, kills: {replayed: 0}}");
        assertThat(Shared.DATABASE.sql(entries)).isEqualTo(ledger);
        designer.post("/v1/simulate/realm-replay", "{realm: 'nowhere'}").refused(404, "realmNotFound");
    }
}
