package dev.guerdon.live.xp;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.simulation.xp.SimulateIT;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class XpAwardsIT {
    private final TestRealm realm = TestRealm.of(2, "{}");

    @Test
    void everySimulatedCaseIsPaidAsItIsSimulated() {
        SimulateIT.cases().forEach(line -> {
            TestRealm own = TestRealm.of(
                    0,
                    requireNonNullElse(line.get("request").get("overrides"), "{}")
                            .toString());
            ObjectNode award = line.at("/request/scenario").deepCopy();
            own.put(
                            "/characters/a",
                            award.replace("actor", TextNode.valueOf("a")).toString())
                    .is(200);
            Answer paid = own.post("/xp-awards", award.toString())
                    .has(line.get("expected").toString());
            own.get("/characters/a")
                    .has(
                            "{xp: %s, investmentPoints: %1$s, gold: %s}",
                            line.at("/expected/actor/xp"), line.at("/expected/coinsTransferred"));
            Answer replayed = own.game()
                    .post(
                            "/v1/simulate",
                            "{ruleset: '%s', scenario: %s}",
                            own.id(),
                            own.events("xpAwarded").get(0).get("scenario"));
            assertThat(replayed.at("/actor/steps")).isEqualTo(paid.at("/actor/steps"));
        });
    }

    @Test
    void aDeathTakesNoMoreThanIsHeldAndMovesCoins() {
        realm.post("/characters/b/grants", "{xp: 70, investmentPoints: 20, gold: 59}");
        realm.post("/xp-awards", "{action: 'attack', actor: 'a', target: {character: 'b', dies: true}}")
                .has("""
                {coinsTransferred: 5, actor: {character: 'a', xp: 7, balances: {xp: 7, gold: 5}},
                 target: {character: 'b', xp: -50, investmentPoints: -50, applied: {xp: -50, investmentPoints: -20}, balances: {xp: 20, investmentPoints: 0, gold: 54}}}""");
        realm.put("/characters/b", "{level: 1000000, race: 'angel'}");
        realm.post("/xp-awards", "{action: 'attack', actor: 'a', target: {character: 'b', dies: true}}")
                .has("{target: {xp: -5000025, applied: {xp: -20, investmentPoints: 0}}}");
        realm.get("/characters/b").has("{xp: 0, investmentPoints: 0, gold: 49}");
        realm.assertBalanced();
    }

    @Test
    void aSelfHealPaysBothSidesToOneCharacter() {
        realm.publish("{xp: {sources: {heal: {target: 4}}}}");
        realm.post("/xp-awards", "{action: 'heal', actor: 'a', target: {character: 'a'}}")
                .has("{actor: {xp: 3, balances: {xp: 7}}, target: {xp: 4, balances: {xp: 7}}}");
        realm.refuses(
                422,
                "invalidScenario",
                "/xp-awards",
                "{action: 'attack', actor: 'a', target: {character: 'a', dies: true}}");
    }

    @Test
    void aTurnForAThousandCharactersIsAFewStatements() throws SQLException, IOException {
        Shared.DATABASE.sql(
                "insert into realm_character select '" + realm.id()
                        + "', 'c' || n, 1, 'angel', case when n % 2 = 0 then 'angels' else 'demons' end, null, 0 from generate_series(0, 999) n");
        List<String> turns = IntStream.range(0, 1000)
                .mapToObj(n -> "{action: 'turn', plane: 'hell', actor: 'c" + n + "'}")
                .toList();
        List<String> forTwo = statementsOf(() -> realm.post("/xp-awards/batch", "{awards: %s}", turns.subList(0, 2))
                .is(200));
        assertThat(statementsOf(() -> assertThat(realm.post("/xp-awards/batch", "{awards: %s}", turns)
                                .each("/results", "/actor/xp"))
                        .hasSize(1000)
                        .startsWith("8", "1")))
                .isEqualTo(forTwo);
        realm.get("/characters/c998").has("{xp: 8, turnsOnEnemyPlanes: 1}");
        realm.get("/characters/c999").has("{xp: 1, turnsOnEnemyPlanes: 0}");
        realm.assertBalanced();
    }

    /** The server logs a JDBC batch a row at a time, so those updates are set aside. */
    private static List<String> statementsOf(Runnable batch) throws SQLException, IOException {
        return Shared.DATABASE.transactionsDuring(batch).stream()
                .filter(one -> one.toString().contains("insert into idempotency"))
                .findFirst()
                .orElseThrow()
                .stream()
                .filter(statement -> !statement.startsWith("update realm_character"))
                .toList();
    }

    @Test
    void aBatchIsPaidWholeOrNotAtAll() {
        String turn = "{action: 'turn', plane: 'hell', actor: 'a'}";
        realm.refuses(
                422, "invalidScenario", "/xp-awards/batch", "{awards: [%s, {action: 'attack', actor: 'b'}]}", turn);
        realm.refuses(
                404,
                "characterNotFound",
                "/xp-awards/batch",
                "{awards: [%s, {action: 'turn', actor: 'nobody'}]}",
                turn);
        realm.post(
                        "/xp-awards/batch",
                        "{awards: [%s, {action: 'heal', actor: 'a', target: {character: 'b', level: 3}}]}",
                        turn)
                .refused(400, "invalidRequest", "/awards/1/target/character");
        realm.post("/xp-awards/batch", "{explain: true, awards: [%s, %1$s]}", turn)
                .has("{results: [{actor: {steps: [{}, {}]}}, {actor: {balances: {xp: 16, turnsOnEnemyPlanes: 2}}}]}");
    }
}
