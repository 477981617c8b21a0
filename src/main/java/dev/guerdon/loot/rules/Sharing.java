package dev.guerdon.loot.rules;

import dev.guerdon.platform.values.Luck;
import java.util.Collection;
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
    private final List<String> present;
    private final Luck luck;
    private int coinTurn;
    private int ordinaryTurn;
    private int contestedTurn;
    private @Nullable String lastContested;

    private Sharing(PartyTurns party, String killer, Set<String> near, Luck luck) {
        this.party = party;
        this.killer = killer;
        this.present = party.members().stream()
                .filter(member -> member.equals(killer) || near.contains(member))
                .toList();
        this.luck = luck;
        this.coinTurn = party.coinTurn();
        this.ordinaryTurn = party.ordinaryTurn();
        this.contestedTurn = party.contestedTurn();
        this.lastContested = party.lastContested();
    }

    /** The killer is a member, and always counts as near. */
    public static Shares among(
            PartyTurns party, String killer, Set<String> near, long gold, List<Drop> drops, Luck luck) {
        Sharing sharing = new Sharing(party, killer, near, luck);
        Map<String, Long> coins = sharing.split(gold);
        List<Share> shares = drops.stream()
                .map(drop -> drop.contested() ? sharing.contested(drop) : sharing.ordinary(drop))
                .toList();
        return new Shares(
                coins,
                shares,
                new PartyTurns(
                        party.members(),
                        party.mode(),
                        sharing.coinTurn,
                        sharing.ordinaryTurn,
                        sharing.contestedTurn,
                        sharing.lastContested));
    }

    /** The realm-wide party at one kill. Having no rotation to keep, it draws where its left-over coins start. */
    public static PartyTurns realmWide(Collection<String> present, Luck luck) {
        List<String> members = present.stream().sorted().toList();
        return new PartyTurns(members, PartyTurns.Mode.RANDOM, (int) luck.below(members.size()), 0, 0, null);
    }

    /** Equal parts, and what is left over one coin each in turn, so that the parts sum exactly and even out. */
    private Map<String, Long> split(long gold) {
        Map<String, Long> coins = new LinkedHashMap<>();
        present.forEach(member -> coins.put(member, gold / present.size()));
        for (long left = gold % present.size(); left > 0; left--) {
            coinTurn = after(coinTurn, null);
            coins.merge(served(coinTurn), 1L, Long::sum);
        }
        return coins;
    }

    private Share ordinary(Drop drop) {
        return switch (party.mode()) {
            case INDIVIDUAL -> new Share(drop, Way.KILLER, killer);
            case RANDOM -> new Share(drop, Way.RANDOM, luck.among(present));
            case ROUND_ROBIN -> {
                ordinaryTurn = after(ordinaryTurn, null);
                yield new Share(drop, Way.ROUND_ROBIN, served(ordinaryTurn));
            }
        };
    }

    private Share contested(Drop drop) {
        if (party.mode() != PartyTurns.Mode.ROUND_ROBIN) {
            return present.size() == 1 ? new Share(drop, Way.ALONE, killer) : new Share(drop, Way.NEED_GREED, null);
        }
        // The turn alone would do, but for someone who wins, leaves, and joins again just where the turn stands.
        contestedTurn = after(contestedTurn, present.size() == 1 ? null : lastContested);
        lastContested = served(contestedTurn);
        return new Share(drop, Way.CONTESTED_ROTATION, lastContested);
    }

    /** The turn once the next member who is present has been served. */
    private int after(int turn, @Nullable String passedOver) {
        for (int step = 0; ; step++) {
            int index = (turn + step) % party.members().size();
            String member = party.members().get(index);
            if (present.contains(member) && !member.equals(passedOver)) {
                return index + 1;
            }
        }
    }

    private String served(int turnAfter) {
        return party.members().get(turnAfter - 1);
    }
}
