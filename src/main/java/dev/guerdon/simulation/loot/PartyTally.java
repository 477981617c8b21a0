package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.model.MemberShare;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Luck;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Shares one block of kills in a party whose turns start afresh, and counts what each member gets. */
final class PartyTally {
    private static final class Member {
        private final DryStreakCounter dryStreak = new DryStreakCounter();
        private final SortedMap<String, Long> currencies = new TreeMap<>();
        private long gold;
        private long items;
        private long contested;
        private long wanted;
    }

    private final KillSampler.Party party;
    private final Predicate<Drop> isWanted;
    private final Set<String> everyone;
    private final Map<String, Member> members = new LinkedHashMap<>();
    private PartyTurns turns;

    private final Boost boost;

    PartyTally(KillSampler.Party party, Boost boost, Predicate<Drop> isWanted) {
        this.boost = boost;
        this.party = party;
        this.isWanted = isWanted;
        this.turns = party.turns();
        this.everyone = new HashSet<>(turns.members());
        turns.members().forEach(member -> members.put(member, new Member()));
    }

    /** Returns the killer's place in the party. */
    int drawKiller(Luck luck) {
        return party.killer() != null
                ? turns.members().indexOf(party.killer())
                : (int) luck.between(0, members.size() - 1L);
    }

    /** Returns the gold that was paid, which is after each share's modifiers. */
    long share(int killer, Spoils spoils, Luck luck) {
        Sharing.Shares shares = Sharing.among(turns, turns.members().get(killer), everyone, spoils, luck);
        turns = shares.partyAfter();
        for (Sharing.Share share : shares.drops()) {
            receive(
                    member(
                            share.character() != null
                                    ? share.character()
                                    : NeedGreedVote.draw(party.voters(), luck).winner()),
                    share.drop());
        }
        long each = boost.coins(shares.coins().each());
        long forOneMore = boost.coins(shares.coins().each() + 1) - each;
        for (String lucky : shares.coins().oneMore()) {
            member(lucky).gold += forOneMore;
        }
        if (!shares.currencies().isEmpty()) {
            members.forEach((id, member) -> shares.currenciesOf(id)
                    .forEach((currency, amount) -> member.currencies.merge(currency, amount, Long::sum)));
        }
        for (Member member : members.values()) {
            member.gold += each;
            member.dryStreak.endKill();
        }
        return each * members.size() + forOneMore * shares.coins().oneMore().size();
    }

    private void receive(Member member, Drop drop) {
        member.items += drop.quantity();
        member.contested += drop.contested() ? drop.quantity() : 0;
        if (isWanted.test(drop)) {
            member.wanted += drop.quantity();
            member.dryStreak.relieve();
        }
    }

    private Member member(String id) {
        return requireNonNull(members.get(id));
    }

    List<MemberShare> members(boolean withCurrencies) {
        return LootSamples.withShares(members.entrySet().stream()
                .map(row -> new MemberShare()
                        .member(row.getKey())
                        .gold(row.getValue().gold)
                        .currencies(withCurrencies ? row.getValue().currencies : null)
                        .items(row.getValue().items)
                        .contested(row.getValue().contested)
                        .wanted(row.getValue().wanted)
                        .dryStreak(row.getValue().dryStreak.streak()))
                .toList());
    }
}
