package dev.guerdon.rules.loot;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
        @Nullable String lastContested,
        Map<String, List<String>> currencyQueues) {
    /** The id of the party that everyone in a realm belongs to. It stores no turns. */
    public static final String REALM_WIDE = "realm";

    public enum Mode {
        INDIVIDUAL,
        ROUND_ROBIN,
        RANDOM
    }

    public static PartyTurns of(List<String> members, Mode mode) {
        return new PartyTurns(members, mode, members, members, members, null, Map.of());
    }

    /** Members who stay keep their order and their turns. Newcomers join at the end. */
    public PartyTurns with(List<String> newMembers, Mode newMode) {
        UnaryOperator<List<String>> changed = order -> reordered(order, newMembers);
        return new PartyTurns(
                changed.apply(members),
                newMode,
                changed.apply(coinQueue),
                changed.apply(ordinaryQueue),
                changed.apply(contestedQueue),
                lastContested,
                currencyQueues);
    }

    /** Leaves no trace of the character, who need not be a member still. */
    public PartyTurns without(String character) {
        UnaryOperator<List<String>> others = order ->
                order.stream().filter(member -> !member.equals(character)).toList();
        Map<String, List<String>> queues = new TreeMap<>(currencyQueues);
        queues.replaceAll((currency, queue) -> others.apply(queue));
        return new PartyTurns(
                others.apply(members),
                mode,
                others.apply(coinQueue),
                others.apply(ordinaryQueue),
                others.apply(contestedQueue),
                character.equals(lastContested) ? null : lastContested,
                queues);
    }

    /**
     * Each currency has its own queue, or two that drop together would always go to the same two members. It is matched
     * to the members here, since an instance of release 1.0.0 may have changed those without it.
     */
    List<String> queueFor(String currency) {
        List<String> queue = currencyQueues.getOrDefault(currency, coinQueue);
        return queue.size() == members.size() && new HashSet<>(queue).containsAll(members)
                ? queue
                : reordered(queue, members);
    }

    private static List<String> reordered(List<String> order, List<String> members) {
        return Stream.concat(order.stream().filter(members::contains), members.stream())
                .distinct()
                .toList();
    }

    /** Part of a sample's fingerprint, so it must never change. A sampled party starts with no currency queues. */
    @Override
    public String toString() {
        return "PartyTurns[members=" + members + ", mode=" + mode + ", coinQueue=" + coinQueue + ", ordinaryQueue="
                + ordinaryQueue + ", contestedQueue=" + contestedQueue + ", lastContested=" + lastContested + "]";
    }
}
