package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Luck;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shares the gold, currencies and drops of one kill among the party members who are near it. */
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

    /** Who gets one drop. {@code character} is null if a vote has to decide. */
    public record Share(Drop drop, Way way, @Nullable String character) {}

    /** Every member present gets {@code each}. Those in {@code oneMore} also get one of the left-over coins. */
    public record Split(long each, List<String> oneMore) {
        public long of(String member) {
            return oneMore.contains(member) ? each + 1 : each;
        }
    }

    public record Shares(
            List<String> present,
            Split coins,
            Map<String, Split> currencies,
            List<Share> drops,
            PartyTurns partyAfter) {
        /** In the party's order. */
        public Map<String, Long> gold() {
            Map<String, Long> gold = new LinkedHashMap<>();
            present.forEach(member -> gold.put(member, coins.of(member)));
            return gold;
        }

        /** Without amounts of 0. */
        public SortedMap<String, Long> currenciesOf(String member) {
            SortedMap<String, Long> amounts = new TreeMap<>();
            currencies.forEach((currency, split) -> amounts.put(currency, split.of(member)));
            amounts.values().removeIf(amount -> amount == 0);
            return amounts;
        }
    }

    private final PartyTurns party;
    private final String killer;
    private final Set<String> near;
    private final List<String> present;
    private final Luck luck;
    private List<String> ordinaryQueue;
    private List<String> contestedQueue;
    private @Nullable String lastContested;

    /** Simulations share millions of kills with every member near, so that case skips the filtering. */
    private Sharing(PartyTurns party, String killer, Set<String> near, Luck luck) {
        this.party = party;
        this.killer = killer;
        this.near = near;
        this.present = near.containsAll(party.members())
                ? party.members()
                : party.members().stream().filter(this::isNear).toList();
        this.luck = luck;
        this.ordinaryQueue = party.ordinaryQueue();
        this.contestedQueue = party.contestedQueue();
        this.lastContested = party.lastContested();
    }

    private boolean takesPart(String member) {
        return present.size() == party.members().size() || isNear(member);
    }

    private boolean isNear(String member) {
        return near.contains(member) || member.equals(killer);
    }

    /** The killer is a member, and always counts as near. */
    public static Shares among(PartyTurns party, String killer, Set<String> near, Spoils spoils, Luck luck) {
        Sharing sharing = new Sharing(party, killer, near, luck);
        List<Drop> drops = spoils.drops();
        List<String> coinQueue = new ArrayList<>(party.coinQueue().size());
        Split coins = sharing.split(spoils.gold(), party.coinQueue(), coinQueue);
        Map<String, Split> currencies = spoils.currencies().isEmpty() ? Map.of() : new TreeMap<>();
        Map<String, List<String>> currencyQueues =
                spoils.currencies().isEmpty() ? party.currencyQueues() : new TreeMap<>(party.currencyQueues());
        spoils.currencies().forEach((currency, amount) -> {
            List<String> queue = new ArrayList<>();
            currencies.put(currency, sharing.split(amount, party.queueFor(currency), queue));
            currencyQueues.put(currency, queue);
        });

        boolean takesTurns = party.mode() == PartyTurns.Mode.ROUND_ROBIN && !drops.isEmpty();
        if (takesTurns) {
            sharing.ordinaryQueue = new ArrayList<>(party.ordinaryQueue());
            sharing.contestedQueue = new ArrayList<>(party.contestedQueue());
        }
        List<Share> shares = new ArrayList<>(drops.size());
        for (Drop drop : drops) {
            shares.add(drop.contested() ? sharing.contested(drop) : sharing.ordinary(drop));
        }
        if (takesTurns && drops.size() > 1) {
            sharing.shuffleTurns(shares, Way.ROUND_ROBIN);
            sharing.shuffleTurns(shares, Way.CONTESTED_ROTATION);
        }
        return new Shares(
                sharing.present,
                coins,
                currencies,
                shares,
                new PartyTurns(
                        party.members(),
                        party.mode(),
                        coinQueue,
                        sharing.ordinaryQueue,
                        sharing.contestedQueue,
                        sharing.lastContested,
                        currencyQueues));
    }

    /**
     * The realm-wide party for one kill. It stores no turns, so its queue for left-over coins starts at a random
     * member.
     */
    public static PartyTurns realmWide(Collection<String> present, Luck luck) {
        List<String> members = present.stream().sorted().toList();
        List<String> coinQueue = new ArrayList<>(members);
        Collections.rotate(coinQueue, (int) luck.below(members.size()));
        return new PartyTurns(members, PartyTurns.Mode.RANDOM, coinQueue, members, members, null, Map.of());
    }

    /**
     * Gives the left-over coins to the next members in turn, one each, so that shares sum exactly and even out over
     * time.
     */
    private Split split(long amount, List<String> queue, List<String> queueAfter) {
        int coins = (int) (amount % present.size());
        List<String> served = new ArrayList<>(coins);
        for (String member : queue) {
            (served.size() < coins && takesPart(member) ? served : queueAfter).add(member);
        }
        queueAfter.addAll(served);
        return new Split(amount / present.size(), served);
    }

    /**
     * Draws which drop each turn of one rotation takes. A table lists its drops in a fixed order, which would otherwise
     * give a member the same item at every kill. The drops keep their places in the list.
     */
    private void shuffleTurns(List<Share> shares, Way rotation) {
        int[] places = new int[shares.size()];
        int turns = 0;
        for (int place = 0; place < shares.size(); place++) {
            if (shares.get(place).way() == rotation) {
                places[turns] = place;
                swapTakers(shares, place, places[(int) luck.between(0, turns)]);
                turns++;
            }
        }
    }

    /** Swapping equal drops would change nobody's loot, so they stay in the order of the turns. */
    private static void swapTakers(List<Share> shares, int place, int otherPlace) {
        Share one = shares.get(place);
        Share other = shares.get(otherPlace);
        if (!one.drop().equals(other.drop())) {
            shares.set(place, new Share(one.drop(), one.way(), other.character()));
            shares.set(otherPlace, new Share(other.drop(), other.way(), one.character()));
        }
    }

    private Share ordinary(Drop drop) {
        return switch (party.mode()) {
            case INDIVIDUAL -> new Share(drop, Way.KILLER, killer);
            case RANDOM -> new Share(drop, Way.RANDOM, luck.among(present));
            case ROUND_ROBIN -> new Share(drop, Way.ROUND_ROBIN, serve(ordinaryQueue, null));
        };
    }

    private Share contested(Drop drop) {
        if (party.mode() != PartyTurns.Mode.ROUND_ROBIN) {
            return present.size() == 1 ? new Share(drop, Way.ALONE, killer) : new Share(drop, Way.NEED_GREED, null);
        }
        // Skip the last winner, who may have left the party and rejoined ahead of a newcomer in the queue.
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
