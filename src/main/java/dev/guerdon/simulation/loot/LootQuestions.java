package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.SimulatedParty;
import dev.guerdon.contract.model.SimulatedVote;
import dev.guerdon.contract.model.WantedItem;
import dev.guerdon.contract.model.WantedRoll;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Drafts;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Validates and converts the monster, wanted drop and party in requests for loot odds and simulations. */
final class LootQuestions {
    private LootQuestions() {}

    /**
     * A key need exist in only one of the two rulesets, so that a new item can be compared with a version that lacks
     * it.
     */
    static WantedDrop wanted(Drafts.Pair rulesets, WantedItem given) {
        String base = given.getBase() == null ? null : rulesets.main().loot().currentKey(given.getBase());
        requireKnown(rulesets, "/base", KeyKind.ITEM, base, LootRules::items);
        requireKnown(rulesets, "/minRarity", KeyKind.RARITY, given.getMinRarity(), LootRules::rarities);
        return new WantedDrop(
                base,
                given.getMinRarity(),
                roll(rulesets, KeyKind.PREFIX, given.getPrefix(), LootRules::prefixes),
                roll(rulesets, KeyKind.STAT, given.getStat(), LootRules::stats));
    }

    private static WantedDrop.@Nullable Roll roll(
            Drafts.Pair rulesets,
            KeyKind field,
            @Nullable WantedRoll given,
            Function<LootRules, Map<String, ?>> table) {
        if (given == null) {
            return null;
        }
        requireKnown(rulesets, "/" + EnumNames.camelCase(field) + "/key", field, given.getKey(), table);
        return new WantedDrop.Roll(given.getKey(), given.getMinRoll());
    }

    private static void requireKnown(
            Drafts.Pair rulesets,
            String pointer,
            KeyKind what,
            @Nullable String key,
            Function<LootRules, Map<String, ?>> table) {
        if (key != null
                && rulesets.both().stream()
                        .noneMatch(ruleset -> table.apply(ruleset.loot()).containsKey(key))) {
            throw Refusal.unknown(
                    "/wanted" + pointer,
                    what,
                    key,
                    table.apply(rulesets.main().loot()).keySet());
        }
    }

    static KillSampler.Party party(SimulatedParty given) {
        List<String> members = given.getMembers();
        Map<String, SimulatedVote> votes = requireNonNullElse(given.getVotes(), Map.of());
        for (int i = 0; i < members.size(); i++) {
            if (members.indexOf(members.get(i)) < i) {
                throw Refusal.invalid(
                        "/party/members/" + i, Fault.Kind.DUPLICATE, Phrase.of("simulation.alreadyInParty"));
            }
        }
        if (given.getKiller() != null) {
            requireMember(members, given.getKiller(), "/party/killer");
        }
        votes.keySet().forEach(voter -> requireMember(members, voter, Fault.child("/party/votes", voter)));
        return new KillSampler.Party(
                PartyTurns.of(members, PartyTurns.Mode.valueOf(given.getMode().name())),
                given.getKiller(),
                members.stream().map(member -> voter(member, votes.get(member))).toList());
    }

    private static NeedGreedVote.Voter voter(String member, @Nullable SimulatedVote vote) {
        return new NeedGreedVote.Voter(member, vote == null ? null : NeedGreedVote.Choice.valueOf(vote.name()));
    }

    private static void requireMember(List<String> members, String id, String pointer) {
        if (!members.contains(id)) {
            throw Refusal.unknown(pointer, KeyKind.MEMBER, id, members);
        }
    }
}
