package dev.guerdon.rules.bounty;

import static dev.guerdon.rules.bounty.Script.at;
import static dev.guerdon.rules.bounty.Script.hero;
import static dev.guerdon.rules.bounty.Script.thing;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoosingTest {
    private static final String KILL = "type: 'kill', target: 'ogre'";

    private static Script facingAnOgre(int threat, String... heroes) {
        return new Script(
                "heroes: %s, things: [%s]", List.of(heroes), thing("ogre", "monster", 60, 10, "threat: " + threat));
    }

    @Test
    void aHeroTakesItsBestBountyAndKeepsIt() {
        Script story = new Script("heroes: [%s]", hero("a", 10, 10, ""));
        story.post("type: 'explore', position: {x: 30, y: 10}");
        story.post("type: 'explore', position: {x: 20, y: 10}");
        assertThat(story.tick("").decisions()).containsExactly("a TAKES 2");
        assertThat(story.last.decisions().get(0).why().score()).isEqualTo(1.0);
        story.post("type: 'explore', position: {x: 15, y: 10}, reward: 1000");
        assertThat(story.tick("").decisions()).isEmpty();
        assertThat(story.last.orders().orders().get(0).destination()).isEqualTo(new Point(20, 10));
    }

    @ParameterizedTest
    @CsvSource({"64, TAKES", "65, DECLINES"})
    void aScoreMustBeAboveATenth(int x, String decision) {
        Script story = new Script("heroes: [%s]", hero("a", 10, 10, ""));
        story.post("type: 'explore', position: {x: " + x + ", y: 10}");
        assertThat(story.tick("").decisions()).containsExactly("a " + decision + " 1");
        assertThat(story.tick("").decisions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"100, true", "99, false"})
    void aRewardBelowTwentyALevelIsRefused(int reward, boolean accepts) {
        Script story =
                new Script("heroes: [%s, %s]", hero("a", 10, 10, "level: 5"), hero("guard", 10, 10, "guard: true"));
        String id = story.post("type: 'explore', position: {x: 15, y: 10}, reward: " + reward);
        assertThat(story.panel(id).heroes().get("a").refusals())
                .isEqualTo(accepts ? Set.of() : Set.of(Judgement.Objection.REWARD_TOO_LOW));
        assertThat(story.tick("").panel(id).holders()).isEqualTo(accepts ? List.of("a") : List.of());
    }

    @ParameterizedTest
    @CsvSource({"7, 44, DECLINES, ", "7, 45, TAKES, true", "8, 44, TAKES, false"})
    void heroesBelowLevelEightKeepTwentyFiveTilesFromAWarning(
            int level, int warningX, String decision, Boolean avoids) {
        Script story = new Script("heroes: [%s]", hero("a", 10, 10, "level: " + level));
        story.post("type: 'explore', position: {x: 20, y: 10}");
        story.post("type: 'warning', position: {x: " + warningX + ", y: 10}");
        assertThat(story.tick("").decisions()).containsExactly("a " + decision + " 1");
        assertThat(story.last.orders().orders().stream()
                        .map(Orders.Order::avoidsWarnings)
                        .findFirst()
                        .orElse(null))
                .isEqualTo(avoids);
        assertThat(story.last.orders().warningZones()).containsExactly(new Orders.Zone(new Point(warningX, 10), 25));
    }

    @Test
    void heroesChooseInIdOrderAndCountOnlyTheirOwnShare() {
        Script story = facingAnOgre(0, hero("c", 30, 10, ""), hero("b", 30, 10, ""), hero("a", 30, 10, ""));
        story.post("type: 'explore', position: {x: 35, y: 10}");
        story.post(KILL);
        assertThat(story.tick("").decisions()).containsExactly("a TAKES 1", "b TAKES 2", "c DECLINES 1");
        assertThat(story.panel("1").heroes().get("c").refusals()).containsExactly(Judgement.Objection.ALREADY_HELD);
        assertThat(story.panel("2").heroes().get("c").terms().reward()).isEqualTo(0.5);
        assertThat(story.panel("2").heroes().get("c").hints()).containsExactly(new Hint(300L, null, null, null, null));
    }

    @Test
    void aStrongholdIsFearedLessOnceOthersHaveCommitted() {
        Script story = new Script(
                "heroes: [%s, %s], things: [%s]",
                hero("a", 10, 10, ""), hero("b", 10, 10, ""), thing("keep", "stronghold", 60, 10, "size: 11"));
        assertThat(story.panel(story.post("type: 'kill', target: 'keep'"))
                        .heroes()
                        .get("b")
                        .terms()
                        .danger())
                .isEqualTo(-0.4);
        assertThat(story.panel(story.post("type: 'kill', target: 'keep'", "a"))
                        .heroes()
                        .get("b")
                        .terms()
                        .danger())
                .isGreaterThan(-0.3);
    }

    @Test
    void theBraveAcceptOddsThatTheCarefulDoNotWhateverTheReward() {
        Script story = facingAnOgre(10, hero("careful", 50, 10, "safety: 0.9"), hero("rash", 50, 10, "safety: 0.1"));
        story.post(KILL + ", granted: true, reward: 1000000");
        assertThat(story.tick("").decisions()).containsExactly("careful HESITATES 1", "rash TAKES 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "heroes: [{id: 'a', potions: 2}]",
                "heroes: [{id: 'b', level: 1, position: {x: 50, y: 10}, attack: 99}]",
                "things: [{id: 'inn', kind: 'inn', position: {x: 60, y: 35}}]"
            })
    void aHesitatingHeroSaysWhatWouldChangeItsMindAndGoesOnceItHasThat(String change) {
        Script story = facingAnOgre(8, hero("a", 50, 10, ""));
        story.post(KILL);
        assertThat(story.tick("").last.decisions().get(0).why().hints())
                .containsExactly(
                        new Hint(null, null, 2, null, null),
                        new Hint(null, null, null, 25, null),
                        new Hint(null, null, null, null, 1));
        assertThat(story.tick(change).tick("").panel("1").holders()).contains("a");
    }

    @Test
    void aHeroThatOnlyLacksPotionsItCanAffordIsSentToBuyThem() {
        Script story = facingAnOgre(8, hero("a", 50, 10, "earned: 59"));
        story.post(KILL);
        assertThat(story.tick("potions: {price: 30, supply: 9}").orders()).isEmpty();
        assertThat(story.tick("heroes: [{id: 'a', earned: 1}]").orders()).containsExactly("a BUY_POTIONS castle");
        assertThat(story.tick("heroes: [{id: 'a', spent: 60, potions: 2}]").orders())
                .containsExactly("a ATTACK ogre");
    }

    @ParameterizedTest
    @CsvSource({"31, true, HESITATES", "30, true, TAKES", "31, false, TAKES"})
    void exploringWithinTwentyFiveTilesOfAKnownStrongholdIsWeighed(int x, boolean known, String decision) {
        Script story = new Script(
                "heroes: [%s], things: [%s]",
                hero("a", 10, 10, ""), thing("keep", "stronghold", 60, 10, "size: 11, threat: 500"));
        story.post("type: 'explore', position: {x: " + x + ", y: 10}");
        assertThat(story.tick("areas: [{x: 55, y: 10, width: 1, height: 1, explored: %s}]", known)
                        .decisions())
                .containsExactly("a " + decision + " 1");
    }

    @Test
    void anUnpaidMarchIsWeighedToo() {
        Script story = new Script(
                "heroes: [%s], things: [%s]",
                hero("a", 10, 10, "marchOn: 'keep'"), thing("keep", "stronghold", 60, 10, "threat: 20"));
        assertThat(story.tick("").decisions()).containsExactly("a HESITATES keep");
        assertThat(story.tick("heroes: [{id: 'a', attack: 40}]").orders()).containsExactly("a ATTACK keep");
        assertThat(story.tick("heroes: [{id: 'a', healthPercent: 10}]").orders())
                .containsExactly("a GIVE_UP keep");
    }

    @Test
    void aHolderFightsWhatReachesItReturnsToItsBountyAndGivesUpWhenItsOddsCollapse() {
        Script story = facingAnOgre(5, hero("a", 50, 10, ""));
        story.post(KILL);
        assertThat(story.tick("things: [%s]", thing("rat", "monster", 51, 11, ""))
                        .orders())
                .containsExactly("a ATTACK rat");
        assertThat(story.tick("things: [%s]", at("rat", 52, 10)).orders()).containsExactly("a ATTACK ogre");
        assertThat(story.tick("heroes: [{id: 'a', healthPercent: 25}]").orders())
                .containsExactly("a ATTACK ogre");
        assertThat(story.tick("heroes: [{id: 'a', healthPercent: 24}]").decisions())
                .containsExactly("a ODDS_COLLAPSED 1");
        assertThat(story.orders()).containsExactly("a GIVE_UP");
    }

    @Test
    void aWarningOverTheWorkOrItsRallyTurnsALowLevelHolderBack() {
        Script story = new Script(
                "heroes: [%s], things: [%s]", hero("a", 40, 10, ""), thing("keep", "stronghold", 80, 10, ""));
        story.post("type: 'kill', target: 'keep'");
        assertThat(story.tick("").orders()).containsExactly("a GATHER keep");
        story.post("type: 'warning', position: {x: 50, y: 10}");
        assertThat(story.tick("").decisions()).containsExactly("a KEEPS_OUT 1");
        assertThat(story.tick("").decisions()).containsExactly("a DECLINES 1");
    }

    @Test
    void aMarchCanBeCalledOffAndLateNewsIsNoFault() {
        Script story = new Script(
                "heroes: [%s], things: [%s]",
                hero("a", 10, 10, "marchOn: 'keep'"), thing("keep", "stronghold", 60, 10, ""));
        assertThat(story.tick("").orders()).containsExactly("a ATTACK keep");
        assertThat(story.tick("heroes: [{id: 'a', stopsMarching: true}]").orders())
                .isEmpty();
        assertThat(story.tick("heroes: [{id: 'left', gone: true}, {id: 'a', helped: 'left', marchOn: 'fallen'}]")
                        .orders())
                .isEmpty();
        assertThat(Script.refusal(Tick.advance(
                        story.kingdom,
                        Script.observation(9, "things: [{id: 'keep', dead: true}, {id: 'keep'}]"),
                        story.rules)))
                .isEqualTo("AGAINST_RULES /things/1/id");
    }
}
