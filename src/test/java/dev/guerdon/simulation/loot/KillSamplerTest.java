package dev.guerdon.simulation.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.guerdon.contract.model.Bin;
import dev.guerdon.contract.model.LootDifferences;
import dev.guerdon.contract.model.LootSample;
import dev.guerdon.contract.model.MemberShare;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.TestRules;
import dev.guerdon.simulation.Sides;
import dev.guerdon.testing.Fit;
import dev.guerdon.testing.Threads;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KillSamplerTest {
    private static final Ruleset DEFAULT = Sides.draft("{}");
    private static final List<String> MEMBERS = List.of("a", "b", "c");
    private static final WantedDrop LEGEND = new WantedDrop("kingsOath", null, null, null);

    private static KillSampler.Party party(PartyTurns.Mode mode, String killer, NeedGreedVote.Choice choiceOfC) {
        return new KillSampler.Party(
                PartyTurns.of(MEMBERS, mode),
                killer,
                MEMBERS.stream()
                        .map(member -> new NeedGreedVote.Voter(member, member.equals("c") ? choiceOfC : null))
                        .toList());
    }

    private static LootSample sample(KillSampler hunt, long firstKill, int kills) {
        return hunt.sample(Sides.alone(DEFAULT), firstKill, kills, Sides.TWO_THREADS);
    }

    @ParameterizedTest
    @EnumSource(PartyTurns.Mode.class)
    void neitherThreadsNorRangesChangeTheResult(PartyTurns.Mode mode) {
        KillSampler hunt = new KillSampler(Quarry.monster("ettin"), 42, party(mode, null, null), LEGEND);
        LootSample whole = hunt.sample(Sides.alone(DEFAULT), 0, 95_000, Threads.of(1));

        assertThat(sample(hunt, 0, 95_000)).isEqualTo(whole);
        assertThat(hunt.sample(Sides.alone(DEFAULT), 0, 95_000, Threads.of(8))).isEqualTo(whole);
        assertThat(LootSamples.merge(
                        List.of(sample(hunt, 70_000, 25_000), sample(hunt, 0, 10_000), sample(hunt, 10_000, 60_000))))
                .isEqualTo(whole);
        assertThat(sample(new KillSampler(Quarry.monster("ettin"), 43, hunt.party(), LEGEND), 0, 95_000)
                        .getGold())
                .isNotEqualTo(whole.getGold());
    }

    @Test
    void theCountsAreThoseOfTheSameKillsDrawnOneByOne() {
        Monster ettin = DEFAULT.loot().monsters().get("ettin");
        long gold = 0;
        long dry = 0;
        long longestDry = 0;
        Map<Long, Long> killsByDrops = new TreeMap<>();
        for (int kill = 0; kill < 150_000; kill++) {
            KillLuck luck = new KillLuck(SeededLuck.seedOfRun(8, kill), SeededLuck::new);
            List<Drop> drops = TestRules.drops(DEFAULT.dropTables(), "ettin", luck.forDrops());
            gold += DropTables.gold(ettin, luck.forGold());
            killsByDrops.merge((long) drops.size(), 1L, Long::sum);
            dry = drops.stream().anyMatch(drop -> drop.item().base().equals("kingsOath")) ? 0 : dry + 1;
            longestDry = Math.max(longestDry, dry);
        }

        LootSample sample = sample(new KillSampler(Quarry.monster("ettin"), 8, null, LEGEND), 0, 150_000);

        assertThat(longestDry).as("a streak that crosses blocks").isGreaterThan(KillSampler.BLOCK_KILLS);
        assertThat(sample.getDryStreak().getLongest()).isEqualTo(longestDry);
        assertThat(sample.getDryStreak().getAtEnd()).isEqualTo(dry);
        assertThat(sample.getGold().getTotal()).isEqualTo(gold);
        assertThat(sample.getDropsHistogram().stream().collect(Collectors.toMap(Bin::getFrom, Bin::getCount)))
                .isEqualTo(killsByDrops);
        assertThat(sample.getGoldHistogram().stream().mapToLong(Bin::getCount).sum())
                .isEqualTo(150_000);
        Fit.assertFits(
                sample.getGoldHistogram().stream()
                        .flatMap(bin -> Stream.generate(bin::getFrom).limit(bin.getCount())),
                sample.getGoldHistogram().stream()
                        .collect(Collectors.toMap(Bin::getFrom, bin -> bin.getTo() - bin.getFrom() + 1)));
    }

    @Test
    void eachModeSharesAsItsRuleSays() {
        LootSample inTurn = sample(
                new KillSampler(Quarry.monster("ettin"), 1, party(PartyTurns.Mode.ROUND_ROBIN, "a", null), null),
                0,
                10_000);
        LootSample selfish = sample(
                new KillSampler(
                        Quarry.monster("ettin"),
                        1,
                        party(PartyTurns.Mode.INDIVIDUAL, "a", NeedGreedVote.Choice.NEED),
                        null),
                0,
                10_000);
        LootSample atRandom = sample(
                new KillSampler(
                        Quarry.monster("ettin"),
                        1,
                        party(PartyTurns.Mode.RANDOM, null, NeedGreedVote.Choice.PASS),
                        null),
                0,
                10_000);
        long contested = inTurn.getContested().getTotal();

        assertThat(inTurn.getMembers()).allSatisfy(member -> {
            assertThat(member.getContested()).isCloseTo(contested / 3, within(1L));
            assertThat(member.getGold()).isCloseTo(inTurn.getGold().getTotal() / 3, within(1L));
        });
        assertThat(selfish.getMembers())
                .extracting(MemberShare::getItems)
                .containsExactly(inTurn.getAllItems().getTotal() - contested, 0L, contested);
        assertThat(selfish.getMembers().get(1).getDryStreak().getLongest()).isEqualTo(10_000);
        assertThat(atRandom.getMembers().get(2).getContestedShare()).isZero();
        assertThat(atRandom.getMembers().get(0).getContestedShare()).isCloseTo(0.5, within(0.05));
    }

    @Test
    void aChangeLeavesWhatItDoesNotTouchExactlyAsItWas() {
        Drafts.Pair sides = new Drafts.Pair(Sides.draft("{loot: {monsters: {ettin: {maxGold: 900}}}}"), DEFAULT);
        LootDifferences differences = new KillSampler(Quarry.monster("ettin"), 3, null, null)
                .sample(sides, 0, 20_000, Sides.TWO_THREADS)
                .getComparison()
                .getDifferences();

        assertThat(differences.getGold()).isCloseTo(149, within(8.0));
        assertThat(differences.getItems().values()).isNotEmpty().containsOnly(0.0);
    }

    @Test
    void squaresOfTheLargestGoldDoNotOverflowAndATotalTooLargeIsRefused() {
        Drafts.Pair rich = Sides.alone(
                Sides.draft("{loot: {monsters: {slime: {minGold: 1000000000000, maxGold: 1000000000000}}}}"));
        KillSampler hunt = new KillSampler(Quarry.monster("slime"), 3, null, null);

        assertThat(hunt.sample(rich, 0, 9000, Sides.TWO_THREADS).getGold().getSumOfSquares())
                .isEqualTo("9000" + "0".repeat(24));
        assertThatThrownBy(() -> hunt.sample(rich, 0, 30_000, Sides.TWO_THREADS))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("A total would pass");
    }
}
