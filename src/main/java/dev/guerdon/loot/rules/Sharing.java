package dev.guerdon.loot.rules;

import dev.guerdon.platform.values.Luck;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shares one kill among those who are near it. */
public final class Sharing {
    /** How a drop's character is chosen. */
    public enum Way {
        KILLER,
        ROUND_ROBIN,
        RANDOM,
        ALONE,
        CONTESTED_ROTATION,
        NEED_GREED
    }

    /** It has no character while a vote has yet to decide. */
    public record Share(Drop drop, Way way, @Nullable String character) {}

    /** {@code gold} has everyone who takes part, in the party's order. */
    public record Shares(Map<String, Long> gold, List<Share> drops, PartyTurns partyAfter) {}

    private final PartyTurns party;
    private final String killer;
    private final Set<String> near;
    private final List<String> present;
    private final Luck luck;
    private List<String> coinQueue;
    private List<String> ordinaryQueue;
    private List<String> contestedQueue;
    private @Nullable String lastContested;

    /** Simulations share millions of kills, so this class has no streams, and copies only the queues that move. */
    private Sharing(PartyTurns party, String killer, Set<String> near, Luck luck) {
        this.party = party;
        this.killer = killer;
        this.near = near;
        this.present = new ArrayList<>(party.members().size());
        for (String member : party.members()) {
            if (takesPart(member)) {
                present.add(member);
            }
        }
        this.luck = luck;
        this.coinQueue = party.coinQueue();
        this.ordinaryQueue = party.ordinaryQueue();
        this.contestedQueue = party.contestedQueue();
        this.lastContested = party.lastContested();
    }

    private boolean takesPart(String member) {
        return near.contains(member) || member.equals(killer);
    }

    /** The killer is a member, and always counts as near. */
    public static Shares among(
            PartyTurns party, String killer, Set<String> near, long gold, List<Drop> drops, Luck luck) {
        Sharing sharing = new Sharing(party, killer, near, luck);
        Map<String, Long> coins = sharing.split(gold);
        List<Share> shares = new ArrayList<>(drops.size());
        for (Drop drop : drops) {
            shares.add(drop.contested() ? sharing.contested(drop) : sharing.ordinary(drop));
        }
        return new Shares(
                coins,
                shares,
                new PartyTurns(
                        party.members(),
                        party.mode(),
                        sharing.coinQueue,
                        sharing.ordinaryQueue,
                        sharing.contestedQueue,
                        sharing.lastContested));
    }

    /** The realm-wide party at one kill. Having no rotation to keep, it draws where its left-over coins start. */
    public static PartyTurns realmWide(Collection<String> present, Luck luck) {
        List<String> members = present.stream().sorted().toList();
        List<String> coinQueue = new ArrayList<>(members);
        Collections.rotate(coinQueue, (int) luck.below(members.size()));
        return new PartyTurns(members, PartyTurns.Mode.RANDOM, coinQueue, members, members, null);
    }

    /** Equal parts, and what is left over one coin each in turn, so that the parts sum exactly and even out. */
    private Map<String, Long> split(long gold) {
        Map<String, Long> coins = new LinkedHashMap<>();
        Long part = gold / present.size();
        for (String member : present) {
            coins.put(member, part);
        }
        coinQueue = new ArrayList<>(coinQueue);
        for (long left = gold % present.size(); left > 0; left--) {
            coins.put(serve(coinQueue, null), part + 1);
        }
        return coins;
    }

    private Share ordinary(Drop drop) {
        return switch (party.mode()) {
            case INDIVIDUAL -> new Share(drop, Way.KILLER, killer);
            case RANDOM -> new Share(drop, Way.RANDOM, luck.among(present));
            case ROUND_ROBIN -> {
                ordinaryQueue = new ArrayList<>(ordinaryQueue);
                yield new Share(drop, Way.ROUND_ROBIN, serve(ordinaryQueue, null));
            }
        };
    }

    private Share contested(Drop drop) {
        if (party.mode() != PartyTurns.Mode.ROUND_ROBIN) {
            return present.size() == 1 ? new Share(drop, Way.ALONE, killer) : new Share(drop, Way.NEED_GREED, null);
        }
        contestedQueue = new ArrayList<>(contestedQueue);
        // The queue alone would do, but for someone who wins, leaves, and joins again ahead of a newcomer.
        lastContested = serve(contestedQueue, present.size() == 1 ? null : lastContested);
        return new Share(drop, Way.CONTESTED_ROTATION, lastContested);
    }

    private String serve(List<String> queue, @Nullable String passedOver) {
        int place = 0;
        while (!takesPart(queue.get(place)) || queue.get(place).equals(passedOver)) {
            place++;
        }
        String next = queue.remove(place);
        queue.add(next);
        return next;
    }
}
