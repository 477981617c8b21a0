package dev.guerdon.rules.xp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.xp.Scenario.Actor;
import dev.guerdon.rules.xp.Scenario.Inert;
import dev.guerdon.rules.xp.Scenario.Living;
import dev.guerdon.ruleset.TestRules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The corners that the cases in simulate.jsonl leave out. */
class ExperienceTest {
    private static final XpRules RULES = TestRules.xp("{}");
    private static final Actor ANGEL = new Actor(5, "angel", "angels", null);

    private static Living demon(int level, boolean dodged, boolean dies) {
        return new Living(level, "demon", "demons", 99, dodged, dies);
    }

    @ParameterizedTest
    @CsvSource({
        "angels, heaven, 1",
        "angels, hell, 8",
        "angels, limbo, 1",
        "angels, , 1",
        ", heaven, 8",
        ", limbo, 1",
        "cherubs, heaven, 1"
    })
    void aTurnPaysItsBonusOnlyOnAnotherCampsHome(String camp, String plane, long expected) {
        XpRules rules = TestRules.xp("{camps: {cherubs: {homePlane: 'heaven'}}}");
        assertThat(Experience.of(rules, new Scenario(Action.TURN, plane, new Actor(5, "human", camp, 1), null))
                        .actor()
                        .amount())
                .isEqualTo(expected);
    }

    @Test
    void fixedAmountsAreNeverFloored() {
        XpRules rules = TestRules.xp("{minimumGain: 50, sources: {heal: {factors: false}}}");
        assertThat(Experience.of(rules, new Scenario(Action.TURN, null, ANGEL, null))
                        .actor()
                        .amount())
                .isEqualTo(1);
        assertThat(Experience.of(rules, new Scenario(Action.HEAL, null, ANGEL, demon(9, false, false)))
                        .actor()
                        .amount())
                .isEqualTo(5);
        assertThat(Experience.of(rules, new Scenario(Action.TURN, "hell", ANGEL, new Inert(false, null, null)))
                        .actor()
                        .amount())
                .isEqualTo(1);
    }

    @Test
    void aDodgeLeavesTheActorsGainAsItIs() {
        assertThat(Experience.of(RULES, new Scenario(Action.ATTACK, null, ANGEL, demon(9, true, false)))
                        .actor())
                .isEqualTo(Experience.of(RULES, new Scenario(Action.ATTACK, null, ANGEL, demon(9, false, false)))
                        .actor());
    }

    @Test
    void aHealedTargetIsNotDampedAsAHitOneIs() {
        XpRules rules = TestRules.xp("{sources: {heal: {target: 10}}}");
        assertThat(Experience.of(rules, new Scenario(Action.HEAL, "hell", ANGEL, demon(3, false, false)))
                        .target()
                        .amount())
                .isEqualTo(12);
    }

    @Test
    void deathCostsAndMovesCoinsWithTheSourceOff() {
        XpRules rules = TestRules.xp("{sources: {attack: {actor: 0, target: 0}}}");
        Outcome outcome = Experience.of(rules, new Scenario(Action.ATTACK, null, ANGEL, demon(2, false, true)));
        assertThat(List.of(outcome.actor().amount(), outcome.target().amount(), outcome.coinsTransferred()))
                .containsExactly(0L, -35L, 9L);
    }

    @Test
    void aNegativeHalfRoundsAwayFromZeroAndIsThenFloored() {
        Gain target = Experience.of(
                        TestRules.xp("{minimumGain: 0}"),
                        new Scenario(Action.ATTACK, null, ANGEL, demon(8, false, false)))
                .target();
        assertThat(target.steps())
                .extracting(step -> step.value().toString())
                .containsExactly("2", "-1", "-1/2", "-1", "0");
        assertThat(target.floored()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(
            value = Action.class,
            names = {"MOVE", "ALLOCATE_DICE"})
    void onlyTheFourSourcesEarn(Action action) {
        assertThat(Experience.of(RULES, new Scenario(action, "hell", ANGEL, new Inert(true, null, null)))
                        .actor()
                        .amount())
                .isZero();
        assertThat(Experience.of(RULES, new Scenario(action, "hell", ANGEL, demon(1, false, false)))
                        .target()
                        .amount())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "ATTACK, none, /target",
        "HEAL, none, /target",
        "SPRINT, living, /target",
        "TURN, living, /target",
        "HEAL, dies, /target/dies",
        "MOVE, dies, /target/dies",
        "HEAL, dodged, /target/dodged",
        "ATTACK, dodged and dies, /target/dodged"
    })
    void whatCannotHappenIsRefused(Action action, String target, String pointer) {
        Scenario scenario = new Scenario(
                action,
                null,
                ANGEL,
                target.equals("none") ? null : demon(5, target.contains("dodged"), target.contains("dies")));
        assertThat(ScenarioCheck.faults(RULES, scenario))
                .extracting(Fault::pointer)
                .containsExactly(pointer);
    }
}
