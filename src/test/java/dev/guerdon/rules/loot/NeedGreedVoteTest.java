package dev.guerdon.rules.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.platform.SeededLuck;
import dev.guerdon.rules.loot.NeedGreedVote.Choice;
import dev.guerdon.testing.Fit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeedGreedVoteTest {
    /** A letter for each seat: n needs, g greeds, p passes, and a dash is silent. */
    private static Stream<NeedGreedVote.Result> draws(String choices) {
        Map<Character, Choice> byLetter = Map.of('n', Choice.NEED, 'g', Choice.GREED, 'p', Choice.PASS);
        List<NeedGreedVote.Voter> voters = IntStream.range(0, choices.length())
                .mapToObj(seat -> new NeedGreedVote.Voter("" + seat, byLetter.get(choices.charAt(seat))))
                .toList();
        return IntStream.range(0, 100_000).mapToObj(seed -> NeedGreedVote.draw(voters, new SeededLuck(seed, 0)));
    }

    @ParameterizedTest
    @CsvSource({"gn-np, 13", "pg-p, 12", "ppp, 012", "nnnnnnnn, 01234567", "p, 0", "p-, 1"})
    void theWinnerIsDrawnEvenlyFromTheBestClassWhateverItsSeat(String choices, String possibleWinners) {
        Fit.assertFits(
                draws(choices).map(NeedGreedVote.Result::winner),
                possibleWinners
                        .chars()
                        .mapToObj(Character::toString)
                        .collect(Collectors.toMap(seat -> seat, seat -> 1)));
    }

    @Test
    void aTieIsRolledAgainInSight() {
        assertThat(draws("nnn").filter(result -> result.rounds().size() == 2).toList())
                .isNotEmpty()
                .allSatisfy(result -> {
                    List<NeedGreedVote.Roll> first = result.rounds().get(0);
                    int highest = first.stream()
                            .mapToInt(NeedGreedVote.Roll::roll)
                            .max()
                            .orElseThrow();
                    assertThat(result.rounds().get(1))
                            .extracting(NeedGreedVote.Roll::character)
                            .isEqualTo(first.stream()
                                    .filter(roll -> roll.roll() == highest)
                                    .map(NeedGreedVote.Roll::character)
                                    .toList());
                    assertThat(Collections.max(result.rounds().get(1), Comparator.comparing(NeedGreedVote.Roll::roll))
                                    .character())
                            .isEqualTo(result.winner());
                });
    }
}
