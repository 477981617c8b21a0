package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.SeededLuck;
import dev.guerdon.rules.loot.PartyTurns.Mode;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.testing.Fit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharingTest {
    private static final Drop ORDINARY = new Drop(Item.plain("tusk"), 1, Rarity.COMMON, false);
    private static final Drop CONTESTED = new Drop(Item.plain("starStone"), 1, Rarity.COMMON, true);

    private final Luck luck = new SeededLuck(3, 0);
    private PartyTurns party;

    private static List<String> members(String letters) {
        return letters.chars().mapToObj(Character::toString).toList();
    }

    /** The first of those near is the killer. */
    private Sharing.Shares kill(String near, long gold, Drop... drops) {
        Sharing.Shares shares = Sharing.among(
                party,
                near.substring(0, 1),
                Set.copyOf(members(near.substring(1))),
                new Spoils(gold, Map.of(), List.of(drops)),
                luck);
        party = shares.partyAfter();
        return shares;
    }

    private String takers(String near, Drop... drops) {
        return kill(near, 0, drops).drops().stream()
                .map(share -> requireNonNullElse(share.character(), "?"))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({"abcdef, 5, 1 1 1 1 1 0", "ab, 5, 3 2", "abc, 200, 67 67 66"})
    void noCoinVanishesInASplit(String members, long gold, String expected) {
        party = PartyTurns.of(members(members), Mode.INDIVIDUAL);
        assertThat(kill(members, gold).gold().values().stream().map(String::valueOf))
                .containsExactly(expected.split(" "));
    }

    @Property(seed = "6", tries = 300)
    void sharesSumExactlyAndEvenOut(
            @ForAll @IntRange(min = 1, max = 12) int size,
            @ForAll List<@LongRange(max = 9_007_199_254_740L) Long> amounts) {
        String all = "abcdefghijkl".substring(0, size);
        party = PartyTurns.of(members(all), Mode.RANDOM);
        Map<String, Long> totals = new HashMap<>();
        for (long gold : amounts) {
            Map<String, Long> shares = kill(all, gold).gold();
            shares.forEach((member, coins) -> totals.merge(member, coins, Long::sum));
            assertThat(shares.values().stream().mapToLong(Long::longValue).sum())
                    .isEqualTo(gold);
            assertThat(Collections.max(totals.values()) - Collections.min(totals.values()))
                    .isLessThanOrEqualTo(1);
        }
    }

    @Test
    void theRealmWidePartyDrawsItsLeftOverCoin() {
        Fit.assertFits(
                IntStream.range(0, 9000).mapToObj(seed -> {
                    party = Sharing.realmWide(members("cab"), new SeededLuck(seed, 0));
                    return List.copyOf(kill("cab", 4).gold().values()).indexOf(2L);
                }),
                Map.of(0, 1, 1, 1, 2, 1));
    }

    @Test
    void individualGivesToTheKillerAndPutsTheContestedToAVote() {
        party = PartyTurns.of(members("abc"), Mode.INDIVIDUAL);
        assertThat(takers("bac", ORDINARY, CONTESTED, ORDINARY)).isEqualTo("b?b");
        assertThat(takers("c", CONTESTED)).isEqualTo("c");
    }

    @Test
    void randomIsEvenAmongThoseNear() {
        party = PartyTurns.of(members("abcd"), Mode.RANDOM);
        Fit.assertFits(
                Stream.generate(() -> takers("dab", ORDINARY, CONTESTED)).limit(9000),
                Map.of("a?", 1, "b?", 1, "d?", 1));
    }

    @Test
    void theTwoRotationsAreApartAndSkipTheAbsent() {
        party = PartyTurns.of(members("abc"), Mode.ROUND_ROBIN);
        assertThat(takers("abc", ORDINARY, ORDINARY, CONTESTED)).isEqualTo("aba");
        assertThat(takers("abc")).isEmpty();
        assertThat(takers("ac", CONTESTED, ORDINARY, CONTESTED, ORDINARY)).isEqualTo("ccaa");
        assertThat(takers("a", CONTESTED, CONTESTED)).isEqualTo("aa");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void turnsTakeTheDropsInAnyOrderWithTheSameChance(boolean contested) {
        Drop[] drops = Stream.of("sword", "ring", "shield")
                .map(base -> new Drop(Item.plain(base), 1, Rarity.COMMON, contested))
                .toArray(Drop[]::new);
        party = PartyTurns.of(members("abc"), Mode.ROUND_ROBIN);

        Fit.assertFits(
                Stream.generate(() -> takers("abc", drops)).limit(6000),
                Map.of("abc", 1, "acb", 1, "bac", 1, "bca", 1, "cab", 1, "cba", 1));
    }

    @Test
    void aRareDropAmongEqualOnesGoesToAnyTurnWithTheSameChance() {
        Drop ring = new Drop(Item.plain("ring"), 1, Rarity.COMMON, false);
        party = PartyTurns.of(members("abcd"), Mode.ROUND_ROBIN);

        Fit.assertFits(
                Stream.generate(() -> takers("abcd", ORDINARY, ring, ORDINARY, ORDINARY)
                                .charAt(1))
                        .limit(6000),
                Map.of('a', 1, 'b', 1, 'c', 1, 'd', 1));
    }

    @Property(seed = "8", tries = 200)
    void dealingChangesNeitherTheTurnsNorTheOrderOfTheDrops(@ForAll long seed) {
        Random random = new Random(seed);
        List<Drop> drops = IntStream.range(0, random.nextInt(9))
                .mapToObj(n -> new Drop(Item.plain("item" + n), 1, Rarity.COMMON, random.nextBoolean()))
                .toList();
        PartyTurns start = PartyTurns.of(members("abcd"), Mode.ROUND_ROBIN);
        Function<Sharing.Share, String> turn = share -> share.way() + " " + share.character();
        party = start;
        List<String> oneByOne = drops.stream()
                .map(drop -> turn.apply(kill("abd", 0, drop).drops().get(0)))
                .toList();

        Sharing.Shares together =
                Sharing.among(start, "a", Set.of("b", "d"), new Spoils(0, Map.of(), drops), new SeededLuck(seed, 2));

        assertThat(together.partyAfter()).isEqualTo(party);
        assertThat(together.drops().stream().map(Sharing.Share::drop)).containsExactlyElementsOf(drops);
        assertThat(together.drops().stream().map(turn)).containsExactlyInAnyOrderElementsOf(oneByOne);
    }

    @Test
    void joiningAndLeavingKeepTheOrder() {
        party = PartyTurns.of(members("abcd"), Mode.ROUND_ROBIN);
        assertThat(takers("abcd", ORDINARY, ORDINARY)).isEqualTo("ab");
        party = party.with(members("edcb"), Mode.ROUND_ROBIN);
        assertThat(takers("bcde", ORDINARY, ORDINARY, ORDINARY, ORDINARY)).isEqualTo("cdbe");
    }

    @Property(seed = "7", tries = 300)
    void nobodyGetsTwoContestedItemsInARowUnlessAlone(@ForAll long seed) {
        Random random = new Random(seed);
        Function<List<String>, List<String>> someOf = all -> {
            List<String> shuffled = new ArrayList<>(all);
            Collections.shuffle(shuffled, random);
            return shuffled.subList(0, 1 + random.nextInt(all.size()));
        };
        party = PartyTurns.of(members("abcd"), Mode.ROUND_ROBIN);
        String last = "";
        for (int kill = 0; kill < 50; kill++) {
            for (int change = random.nextInt(3); change > 0; change--) {
                party = party.with(someOf.apply(members("abcd")), Mode.ROUND_ROBIN);
            }
            String near = String.join("", someOf.apply(party.members()));
            String taker = takers(near, CONTESTED);
            assertThat(near).contains(taker);
            assertThat(near.length() == 1 || !taker.equals(last)).isTrue();
            last = taker;
        }
    }

    @Test
    void aPartyThatHuntsInTwoGroupsStarvesNobody() {
        party = PartyTurns.of(members("abcd"), Mode.ROUND_ROBIN);
        assertThat(Stream.of("ab", "cd", "ab", "cd").map(near -> takers(near, ORDINARY, CONTESTED)))
                .containsExactly("aa", "cc", "bb", "dd");
        assertThat(Stream.of("ab", "cd", "ab", "cd")
                        .map(near -> kill(near, 1).gold().get(near.substring(0, 1))))
                .containsExactly(1L, 1L, 0L, 0L);
    }
}
