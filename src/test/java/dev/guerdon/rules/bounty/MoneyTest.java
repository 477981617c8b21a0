package dev.guerdon.rules.bounty;

import static dev.guerdon.rules.bounty.Script.at;
import static dev.guerdon.rules.bounty.Script.hero;
import static dev.guerdon.rules.bounty.Script.refusal;
import static dev.guerdon.rules.bounty.Script.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.ruleset.TestRules;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyTest {
    private static final String EXPLORE = "type: 'explore', position: {x: 50, y: 10}";
    private static final String KILL = "type: 'kill', target: 'wolf'";
    private static final String WOLF_DIES = "things: [{id: 'wolf', dead: true}]";

    private final Script story = new Script(
            "heroes: %s, things: %s",
            Stream.of("a", "b", "c")
                    .map(id -> hero(id, 100, 90, "controlled: true"))
                    .toList(),
            List.of(
                    thing("wolf", "monster", 100, 100, ""),
                    thing("mill", "building", 30, 30, ""),
                    thing("cart", "caravan", 60, 60, "")));

    private void cancel(String id) {
        story.apply(Posting.cancel(story.kingdom, story.rules, id));
    }

    @Test
    void postingMovesTheRewardAtOnceAndAWarningsFeeIsSpent() {
        story.post(EXPLORE);
        String warning = story.post("type: 'warning', position: {x: 5, y: 5}");
        assertThat(List.of(story.kingdom.treasury(), story.kingdom.escrow())).containsExactly(1250L, 200L);
        assertThat(refusal(story.posting(EXPLORE + ", reward: 1251"))).isEqualTo("INSUFFICIENT_FUNDS /reward");
        assertThat(refusal(story.posting(EXPLORE + ", reward: 1250"))).isEqualTo("accepted");
        assertThat(refusal(Posting.raise(story.kingdom, story.rules, warning, 100)))
                .isEqualTo("AGAINST_RULES /amount");
        assertThat(refusal(HolderAssignment.assign(story.kingdom, story.rules, warning, "a")))
                .isEqualTo("AGAINST_RULES /hero");
        cancel(warning);
        assertThat(story.kingdom.treasury()).isEqualTo(1250);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "type: 'kill', target: 'mill'|/target",
                "type: 'defend', target: 'wolf'|/target",
                "type: 'rescue', target: 'castle'|/target",
                "type: 'explore', target: 'mill'|/target",
                "type: 'kill', target: 'ghost'|/target",
                "type: 'kill', position: {x: 5, y: 5}|/position",
                "type: 'explore'|/position",
                "type: 'warning', position: {x: 200, y: 0}|/position",
                "type: 'defend', target: 'castle', deadlineMinutes: 2|/deadlineMinutes"
            })
    void aWrongTargetIsRefused(String flag, String pointer) {
        assertThat(refusal(story.posting(flag))).isEqualTo("AGAINST_RULES " + pointer);
    }

    @Test
    void anExploreFlagMustBeReachableOnFoot() {
        story.tick("areas: [{x: 40, y: 0, width: 1, height: 200, walkable: false}]");
        assertThat(refusal(story.posting(EXPLORE))).isEqualTo("AGAINST_RULES /position");
        story.tick("areas: [{x: 40, y: 199, width: 1, height: 1, walkable: true}]");
        assertThat(refusal(story.posting(EXPLORE))).isEqualTo("accepted");
    }

    @Test
    void aRaiseIsAHundredOrFiveHundred() {
        String id = story.post(EXPLORE + ", reward: 800");
        assertThat(refusal(Posting.raise(story.kingdom, story.rules, id, 200))).isEqualTo("AGAINST_RULES /amount");
        story.apply(Posting.raise(story.kingdom, story.rules, id, 100));
        assertThat(story.apply(Posting.raise(story.kingdom, story.rules, id, 500))
                        .reward())
                .isEqualTo(1400);
        assertThat(refusal(Posting.raise(story.kingdom, story.rules, id, 500))).isEqualTo("INSUFFICIENT_FUNDS /amount");
    }

    @ParameterizedTest
    @CsvSource({"1, 300", "3, 900", "5, 1500"})
    void aDeadlineReturnsTheReward(int minutes, int ticks) {
        story.tickAt(7, "").post(EXPLORE + ", deadlineMinutes: " + minutes, "a");
        assertThat(story.tickAt(6 + ticks, "").settled()).isEmpty();
        assertThat(story.tick("").settled()).isEqualTo("EXPIRED treasury:200");
    }

    @Test
    void completionWinsOverADeadlineOnTheSameTick() {
        story.post(EXPLORE + ", deadlineMinutes: 1", "a");
        story.post(KILL + ", deadlineMinutes: 1", "b");
        assertThat(story.tickAt(300, "heroes: [%s], " + WOLF_DIES, at("a", 50, 10))
                        .settled())
                .isEqualTo("COMPLETED b:200/30/9, COMPLETED a:200/15/3");
    }

    @Test
    void cancellingPaysLivingWalkersATenth() {
        String id = story.post(KILL, "a", "b", "c");
        story.tick("heroes: [{id: 'c', dead: true}]");
        cancel(id);
        cancel(story.post(KILL + ", reward: 59", "b", "a"));
        cancel(story.post(KILL));
        assertThat(story.settled())
                .isEqualTo("CANCELLED treasury:180 a:10 b:10, CANCELLED treasury:54 b:3 a:2, CANCELLED treasury:200");
    }

    @Test
    void cancellingAWatchThatHasBegunForfeitsIt() {
        cancel(story.post("type: 'defend', target: 'mill'", "a"));
        String begun = story.post("type: 'defend', target: 'mill'", "a");
        story.tick("heroes: [%s]", at("a", 30, 31));
        cancel(begun);
        assertThat(story.settled()).isEqualTo("CANCELLED treasury:180 a:20, CANCELLED sink:200");
    }

    @Test
    void aTargetGoneWithNobodyToPayIsRefunded() {
        story.post(KILL, "a");
        story.post("type: 'defend', target: 'mill'");
        story.post("type: 'rescue', target: 'cart'", "b");
        story.tick("things: [{id: 'wolf', gone: true}, {id: 'mill', dead: true}, {id: 'cart', dead: true}]");
        assertThat(story.settled()).isEqualTo(String.join(", ", Collections.nCopies(3, "TARGET_GONE treasury:200")));
    }

    @Test
    void aGrantedBountyCostsAndReturnsNothing() {
        String id = story.post(KILL + ", granted: true, reward: 9000", "a");
        assertThat(refusal(Posting.raise(story.kingdom, story.rules, id, 100))).isEqualTo("AGAINST_RULES /amount");
        cancel(id);
        story.post(EXPLORE + ", granted: true, deadlineMinutes: 1");
        story.post(KILL + ", granted: true", "a");
        assertThat(story.tickAt(301, WOLF_DIES).settled())
                .isEqualTo("CANCELLED sink:9000, EXPIRED sink:200, COMPLETED a:200/30/9");
        assertThat(story.kingdom.treasury()).isEqualTo(1500);
    }

    @ParameterizedTest
    @CsvSource({"112, 115, COMPLETED c:67/30/9 a:67/30/9 b:66/30/9", "112, 116, COMPLETED c:100/30/9 b:100/30/9"})
    void aKillPaysHoldersWithinTwentyTilesInOrderOfAcceptance(int x, int y, String expected) {
        story.post(KILL, "c", "a", "b");
        assertThat(story.tick("heroes: [%s], " + WOLF_DIES, at("a", x, y)).settled())
                .isEqualTo(expected);
    }

    @Test
    void aHeroWhoFallsWithItsPreyIsNotPaid() {
        story.post(KILL, "a");
        assertThat(story.tick("heroes: [{id: 'a', dead: true}, {id: 'b', helped: 'a'}], " + WOLF_DIES)
                        .settled())
                .isEqualTo("TARGET_GONE treasury:200");
    }

    @ParameterizedTest
    @CsvSource({"149, 81, COMPLETED a:100/30/9 b:100", "150, 81, COMPLETED a:200/30/9", "149, 80, COMPLETED a:200/30/9"
    })
    void aSupporterNearTheWorkInTheLastThirtySecondsSharesTheGoldOnly(int ticksAgo, int y, String expected) {
        story.post(KILL, "a");
        story.tick("heroes: [{id: 'b', helped: 'a'}, {id: 'a', helped: 'b'}, {id: 'c', helped: 'c'}]");
        assertThat(story.tickAt(1 + ticksAgo, "heroes: [%s], " + WOLF_DIES, at("b", 100, y))
                        .settled())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"17, COMPLETED a:200", "18, COMPLETED a:200/15/3"})
    void exploringEarnsRenownOnlyForGroundUnexploredAtPosting(int x, String expected) {
        story.post("type: 'explore', position: {x: " + x + ", y: 10}", "a");
        assertThat(story.tick("heroes: [%s]", at("a", x + 2, 10)).settled()).isEmpty();
        assertThat(story.tick("heroes: [%s]", at("a", x + 1, 11)).settled()).isEqualTo(expected);
    }

    @Test
    void aBountyKeepsTheTermsThatItWasPostedUnder() {
        story.post(KILL, "a");
        story.rules = TestRules.with("{bounties: {types: {kill: {xp: 1}}, terms: {killRadius: 1}}}")
                .bounties();
        assertThat(story.tick(WOLF_DIES).settled()).isEqualTo("COMPLETED a:200/30/9");
    }

    @Test
    void aPointerListsAllThatFitsNearestFirst() {
        story.tick(
                "heroes: [{id: 'b', healthPercent: 50}], things: [%s, %s]",
                thing("cub", "monster", 102, 100, ""), thing("far", "monster", 105, 100, ""));
        assertThat(FlagTargets.at(story.kingdom, story.rules, Bounty.Type.KILL, new Point(102, 100))
                        .candidates())
                .extracting(FlagTargets.Candidate::id)
                .containsExactly("cub", "wolf");
        assertThat(FlagTargets.at(story.kingdom, story.rules, null, new Point(100, 91))
                        .candidates())
                .extracting(FlagTargets.Candidate::id)
                .containsExactly("b");
        assertThat(refusal(story.posting("type: 'kill', position: {x: 102, y: 100}")))
                .isEqualTo("AGAINST_RULES /position");
        assertThat(story.panel(story.post("type: 'rescue', position: {x: 61, y: 60}"))
                        .target())
                .isEqualTo("cart");
    }
}
