package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Luck;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides who wins a contested drop. Need beats greed, greed beats a pass, and no answer counts as greed. The voters
 * who made the best choice roll dice for it.
 */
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

    /**
     * The first round has the voters who made the best choice. Each later round has those who tied for the highest
     * roll.
     */
    public record Result(String winner, List<List<Roll>> rounds) {}

    private NeedGreedVote() {}

    public static boolean allHaveAnswered(List<Voter> voters) {
        return voters.stream().allMatch(voter -> voter.choice() != null);
    }

    public static Result draw(List<Voter> voters, Luck luck) {
        List<String> contenders = bestClass(voters);
        List<List<Roll>> rounds = new ArrayList<>(1);
        do {
            List<Roll> round = new ArrayList<>(contenders.size());
            int highest = 0;
            for (String character : contenders) {
                int roll = (int) luck.between(1, DIE_SIDES);
                round.add(new Roll(character, roll));
                highest = Math.max(highest, roll);
            }
            contenders.clear();
            for (Roll roll : round) {
                if (roll.roll() == highest) {
                    contenders.add(roll.character());
                }
            }
            rounds.add(round);
        } while (contenders.size() > 1);
        return new Result(contenders.get(0), rounds);
    }

    private static List<String> bestClass(List<Voter> voters) {
        List<String> members = new ArrayList<>(voters.size());
        Choice best = Choice.PASS;
        for (Voter voter : voters) {
            if (voter.counted().compareTo(best) < 0) {
                best = voter.counted();
                members.clear();
            }
            if (voter.counted() == best) {
                members.add(voter.character());
            }
        }
        return members;
    }
}
