package dev.guerdon.loot.rules;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.platform.values.Luck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Need beats greed, and greed beats a pass. Silence is greed. Within the best class everyone has the same chance. */
public final class NeedGreedVote {
    private static final int DIE_SIDES = 100;

    /** Best first. */
    public enum Choice {
        NEED,
        GREED,
        PASS
    }

    public record Voter(String character, @Nullable Choice choice) {
        Choice counted() {
            return requireNonNullElse(choice, Choice.GREED);
        }
    }

    public record Roll(String character, int roll) {}

    /** The first round is the best class. Each further one is those who tied at the top of the one before. */
    public record Result(String winner, List<List<Roll>> rounds) {}

    private NeedGreedVote() {}

    public static boolean allHaveAnswered(List<Voter> voters) {
        return voters.stream().allMatch(voter -> voter.choice() != null);
    }

    public static Result draw(List<Voter> voters, Luck luck) {
        Choice best = voters.stream()
                .map(Voter::counted)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        List<String> contenders = voters.stream()
                .filter(voter -> voter.counted() == best)
                .map(Voter::character)
                .toList();
        List<List<Roll>> rounds = new ArrayList<>();
        do {
            List<Roll> round = contenders.stream()
                    .map(character -> new Roll(character, (int) luck.between(1, DIE_SIDES)))
                    .toList();
            int highest = round.stream().mapToInt(Roll::roll).max().orElseThrow();
            contenders = round.stream()
                    .filter(roll -> roll.roll() == highest)
                    .map(Roll::character)
                    .toList();
            rounds.add(round);
        } while (contenders.size() > 1);
        return new Result(contenders.get(0), rounds);
    }
}
