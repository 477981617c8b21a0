package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.model.MemberShare;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.loot.Spoils;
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

    PartyTally(KillSampler.Party party, Predicate<Drop> isWanted) {
        this.party = party;
        this.isWanted = isWanted;
        this.turns = party.turns();
        this.everyone = new HashSet<>(turns.members());
        turns.members().forEach(member -> members.put(member, new Member()));
    }

    void share(Spoils spoils, Luck luck) {
        String killer = party.killer() != null ? party.killer() : luck.among(turns.members());
        Sharing.Shares shares = Sharing.among(turns, killer, everyone, spoils, luck);
        turns = shares.partyAfter();
        for (Sharing.Share share : shares.drops()) {
            receive(
                    member(
                            share.character() != null
                                    ? share.character()
                                    : NeedGreedVote.draw(party.voters(), luck).winner()),
                    share.drop());
        }
        for (String lucky : shares.coins().oneMore()) {
            member(lucky).gold++;
        }
        if (!shares.currencies().isEmpty()) {
            members.forEach((id, member) -> shares.currenciesOf(id)
                    .forEach((currency, amount) -> member.currencies.merge(currency, amount, Long::sum)));
        }
        for (Member member : members.values()) {
            member.gold += shares.coins().each();
            member.dryStreak.endKill();
        }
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
