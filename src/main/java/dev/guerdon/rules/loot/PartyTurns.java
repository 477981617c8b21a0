package dev.guerdon.rules.loot;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A party and whose turn it is for left-over coins, ordinary drops and contested drops. In each queue, the first member
 * near the kill is served and goes to the back. Absent members keep their places, so nobody is starved when a party
 * hunts in several groups.
 */
public record PartyTurns(
        List<String> members,
        Mode mode,
        List<String> coinQueue,
        List<String> ordinaryQueue,
        List<String> contestedQueue,
        @Nullable String lastContested) {
    /** The id of the party that everyone in a realm belongs to. It stores no turns. */
    public static final String REALM_WIDE = "realm";

    public enum Mode {
        INDIVIDUAL,
        ROUND_ROBIN,
        RANDOM
    }

    public static PartyTurns of(List<String> members, Mode mode) {
        return new PartyTurns(members, mode, members, members, members, null);
    }

    /** Members who stay keep their order and their turns. Newcomers join at the end. */
    public PartyTurns with(List<String> newMembers, Mode newMode) {
        UnaryOperator<List<String>> changed =
                order -> Stream.concat(order.stream().filter(newMembers::contains), newMembers.stream())
                        .distinct()
                        .toList();
        return new PartyTurns(
                changed.apply(members),
                newMode,
                changed.apply(coinQueue),
                changed.apply(ordinaryQueue),
                changed.apply(contestedQueue),
                lastContested);
    }
}
