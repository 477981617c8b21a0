package dev.guerdon.loot.rules;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A party and whose turn it is. Each of its three rotations is the index in {@code members} at which the search for
 * the next member starts; those not near the kill are passed over.
 */
public record PartyTurns(
        List<String> members,
        Mode mode,
        int coinTurn,
        int ordinaryTurn,
        int contestedTurn,
        @Nullable String lastContested) {
    /** The party that everyone belongs to, and that keeps no state. */
    public static final String REALM_WIDE = "realm";

    public enum Mode {
        INDIVIDUAL,
        ROUND_ROBIN,
        RANDOM
    }

    public static PartyTurns of(List<String> members, Mode mode) {
        return new PartyTurns(members, mode, 0, 0, 0, null);
    }

    /** Those who stay keep their order and their turns. Newcomers join at the end. */
    public PartyTurns with(List<String> newMembers, Mode newMode) {
        List<String> ordered = Stream.concat(members.stream().filter(newMembers::contains), newMembers.stream())
                .distinct()
                .toList();
        IntUnaryOperator stayingBefore = turn ->
                (int) members.stream().limit(turn).filter(newMembers::contains).count();
        return new PartyTurns(
                ordered,
                newMode,
                stayingBefore.applyAsInt(coinTurn),
                stayingBefore.applyAsInt(ordinaryTurn),
                stayingBefore.applyAsInt(contestedTurn),
                lastContested);
    }
}
