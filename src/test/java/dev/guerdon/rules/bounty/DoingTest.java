package dev.guerdon.rules.bounty;

import static dev.guerdon.rules.bounty.Script.at;
import static dev.guerdon.rules.bounty.Script.hero;
import static dev.guerdon.rules.bounty.Script.thing;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoingTest {
    private static final String RAID = "type: 'kill', target: 'keep', reward: 1000";

    /** The keep's west wall is at x = 55, so the rally is at (33, 10). */
    private static Script raid(int threat, String... heroes) {
        Script story = new Script(
                "heroes: %s, things: [%s]",
                Arrays.stream(heroes).map(id -> hero(id, 10, 10, "")).toList(),
                thing("keep", "stronghold", 60, 10, "size: 11, threat: " + threat));
        story.post(RAID);
        return story.tick("");
    }

    private static Script escorting(String kind, String carrier) {
        Script story = new Script(
                "heroes: [%s], things: [%s, %s]",
                hero("a", 40, 12, ""), thing("cart", kind, 40, 10, carrier), thing("market", "building", 80, 10, ""));
        story.post("type: 'rescue', target: 'cart'", "a");
        return story;
    }

    @Test
    void fogLiftsWithinEightTilesOfAHero() {
        TileSet seen = new Script("heroes: [%s]", hero("a", 10, 10, ""))
                .tick("heroes: [%s]", at("a", 64, 64))
                .kingdom
                .explored();
        assertThat(List.of(
                        seen.has(71, 64),
                        seen.has(72, 64),
                        seen.has(64, 57),
                        seen.has(64, 56),
                        seen.has(59, 70),
                        seen.has(58, 70)))
                .containsExactly(true, false, true, false, true, false);
    }

    @ParameterizedTest
    @CsvSource({"39, COMPLETED a:100/25/6 b:100/25/6", "40, COMPLETED a:100 b:100"})
    void aWatchIsSixtyTicksWithAnyoneAtPostAndEarnsRenownIfAnEnemyCameInSight(int ratY, String expected) {
        Script story = new Script(
                "heroes: [%s, %s, %s], things: [%s]",
                hero("a", 37, 30, ""),
                hero("b", 30, 30, ""),
                hero("c", 38, 30, ""),
                thing("mill", "building", 30, 30, "size: 5"));
        story.post("type: 'defend', target: 'mill'", "a", "b", "c");
        story.tickAt(30, "things: [%s]", thing("rat", "monster", 30, ratY, ""));
        story.tick("heroes: [%s, %s], things: [{id: 'rat', gone: true}]", at("a", 90, 90), at("b", 90, 90));
        assertThat(story.tickAt(99, "").panel("1").ticksDone()).isEqualTo(30);
        assertThat(story.tick("heroes: [%s, %s]", at("a", 37, 30), at("b", 30, 30))
                        .tickAt(128, "")
                        .settled())
                .isEmpty();
        assertThat(story.tick("").settled()).isEqualTo(expected);
    }

    @Test
    void aPatrolHasANewRouteEveryTwelveTicksAndStaysAtPost() {
        Script story = new Script("heroes: [%s]", hero("a", 90, 90, ""));
        story.post("type: 'defend', target: 'castle'", "a");
        List<Point> route = Stream.generate(
                        () -> story.tick("").last.orders().orders().get(0).destination())
                .limit(96)
                .toList();
        assertThat(IntStream.range(1, 96)
                        .filter(i -> !route.get(i).equals(route.get(i - 1)))
                        .map(i -> i + 1))
                .containsExactly(12, 24, 36, 48, 60, 72, 84, 96);
        assertThat(route).allMatch(tile -> Footprint.of(new Point(10, 10)).within(6, tile));
    }

    @Test
    void aKillFlagFollowsItsTargetAndCompletesWhenItDies() {
        Script story =
                new Script("heroes: [%s], things: [%s]", hero("a", 10, 10, ""), thing("wolf", "monster", 30, 10, ""));
        story.post("type: 'kill', target: 'wolf'");
        assertThat(story.tick("things: [%s]", at("wolf", 20, 15))
                        .last
                        .orders()
                        .orders()
                        .get(0)
                        .destination())
                .isEqualTo(new Point(20, 15));
        assertThat(story.tick("things: [{id: 'wolf', dead: true}]")
                        .tick("things: [{id: 'wolf', dead: true}]")
                        .settled())
                .isEqualTo("COMPLETED a:200/30/9");
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "11, 2", "12, 3", "13, 3", "14, 4", "16, 4", "17, 5"})
    void aMusterGoesByTheStrongholdsSide(int side, int heroes) {
        assertThat(new Script("").rules.terms().musterFor(side)).isEqualTo(heroes);
    }

    @Test
    void aPartyGathersOnTheCastlesSideTakesOneMoreAndLeavesWhenEnoughHaveArrived() {
        Script story = raid(1, "a", "b", "c", "d");
        assertThat(story.panel("1").heroes().get("d").refusals()).containsExactly(Judgement.Objection.PARTY_FULL);
        assertThat(story.tick("heroes: [%s, %s]", at("a", 33, 10), at("b", 29, 10))
                        .orders())
                .containsExactly("a GATHER keep", "b GATHER keep", "c GATHER keep");
        assertThat(story.panel("1").muster())
                .isEqualTo(new Panel.Gathering(new Point(33, 10), 2, 3, List.of("a"), false, 119L));
        assertThat(story.panel("1").odds()).isBetween(0.9, 1.0);
        assertThat(story.tick("heroes: [%s]", at("b", 30, 10)).orders())
                .containsExactly("a ATTACK keep", "b ATTACK keep", "c ATTACK keep");
    }

    @Test
    void theRallyIsTheNearestReachableTile() {
        assertThat(raid(1).tick("areas: [{x: 32, y: 0, width: 9, height: 200, walkable: false}]")
                        .panel("1")
                        .muster()
                        .rally())
                .isEqualTo(new Point(31, 10));
    }

    @ParameterizedTest
    @CsvSource({"6, a ATTACK keep", "10, a GIVE_UP"})
    void afterAHundredAndTwentyTicksALoneVolunteerGoesOnlyIfItDares(int threat, String order) {
        Script story = raid(threat, "a");
        assertThat(story.tickAt(120, "").orders()).containsExactly("a GATHER keep");
        assertThat(story.tick("").orders()).containsExactly(order);
    }

    @Test
    void oneWhoGaveUpComesBackOnlyWithCompany() {
        Script story = raid(10, "a").tickAt(1_000_000, "");
        assertThat(story.decisions()).containsExactly("a LEFT_ALONE 1", "a HESITATES 1");
        assertThat(story.tick("heroes: [%s]", hero("b", 10, 10, ""))
                        .tick("")
                        .panel("1")
                        .holders())
                .containsExactly("b", "a");
    }

    @Test
    void aHeroShortOfPotionsBuysFirstIfItCan() {
        assertThat(raid(1, "a", "b")
                        .tick("potions: {price: 30, supply: 9}, heroes: [{id: 'a', earned: 30}]")
                        .orders())
                .containsExactly("a BUY_POTIONS castle", "b GATHER keep");
    }

    @Test
    void aPartyWhollyFallenOrGoneHomeGathersAnew() {
        Script story = raid(1, "a", "b").tickAt(200, "heroes: [{id: 'a', dead: true}]");
        assertThat(story.orders()).containsExactly("b ATTACK keep");
        story.tick("heroes: [{id: 'b', resting: true}]");
        assertThat(story.tick("heroes: [{id: 'b', resting: false}]").orders()).containsExactly("b GATHER keep");
        assertThat(story.panel("1").muster().ticksLeft()).isEqualTo(120);
    }

    @ParameterizedTest
    @CsvSource({"19, ''", "20, COMPLETED a:200"})
    void aRescueNeedsTwentyTicksOnTheRoad(int ticks, String expected) {
        Script story = escorting("taxCollector", "").tickAt(100, "");
        assertThat(story.panel("1").ticksDone()).isZero();
        story.tick("things: [{id: 'cart', setOut: true}]");
        assertThat(story.last.orders().escorted()).containsExactly("cart");
        assertThat(story.tickAt(101 + ticks, "heroes: [%s], things: [%s]", at("a", 12, 11), at("cart", 12, 10))
                        .tickAt(500, "")
                        .settled())
                .isEqualTo(expected);
    }

    @Test
    void aHolderThreeTilesAwayIsNoEscort() {
        Script story = escorting("taxCollector", "setOut: true").tick("heroes: [%s]", at("a", 40, 13));
        assertThat(story.last.orders().escorted()).isEmpty();
        assertThat(story.orders()).containsExactly("a ESCORT cart");
    }

    @Test
    void aCaravanIsSafeAtItsTradingPostWithNoMonsterWithinEightTiles() {
        Script story = escorting("caravan", "setOut: true, tradingPost: 'market'");
        story.tickAt(
                50,
                "heroes: [%s], things: [%s, %s]",
                at("a", 78, 11),
                at("cart", 78, 10),
                thing("wolf", "monster", 71, 10, ""));
        assertThat(story.settled()).isEmpty();
        assertThat(story.tick("things: [%s]", at("wolf", 70, 10)).settled()).isEqualTo("COMPLETED a:200/25/6");
    }

    @Test
    void aWoundedCarrierEarnsItsEscortRenown() {
        Script story = escorting("taxCollector", "setOut: true, wounded: true");
        assertThat(story.tickAt(
                                50,
                                "heroes: [%s], things: [{id: 'cart', wounded: false, position: {x: 10, y: 10}}]",
                                at("a", 10, 10))
                        .settled())
                .isEqualTo("COMPLETED a:200/25/6");
    }
}
