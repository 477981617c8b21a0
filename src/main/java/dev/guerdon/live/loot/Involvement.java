package dev.guerdon.live.loot;

import dev.guerdon.contract.model.ExportedVote;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.values.EnumNames;
import java.util.List;
import java.util.Map;

/** A character's part in parties, votes, the forge and the ground, for its export and its erasure. */
public record Involvement(Command command, String character) {
    private static final int VOTES_RENAMED_AT_ONCE = 500;
    private static final String WITH_VOTER = "realm = ?1 and array_contains(voters, ?2)";

    public List<String> parties() {
        return partiesThatNameIt().stream()
                .filter(party -> party.members.contains(character))
                .map(party -> party.id)
                .toList();
    }

    public List<ExportedVote> votes() {
        return VoteEntity.<VoteEntity>list(WITH_VOTER + " order by closesAt, id", command.realm(), character).stream()
                .map(vote -> {
                    NeedGreedVote.Choice choice =
                            vote.ballots().get(vote.voters.indexOf(character)).choice();
                    return new ExportedVote(vote.id, vote.itemId)
                            .choice(choice == null ? null : EnumNames.camelCase(choice))
                            .won(vote.winner == null ? null : vote.winner.equals(character));
                })
                .toList();
    }

    public List<Stack> piecesAtTheForge() {
        return StoredItems.describe(
                command,
                openOrders().stream().map(order -> Map.entry(order.itemId, 1L)).toList());
    }

    /** Ends all that is in progress. The command must run alone, since it locks nothing. */
    public void end(String alias, Account sink) {
        partiesThatNameIt().forEach(party -> party.keep(party.turns().without(character)));
        VoteEntity.<VoteEntity>list(WITH_VOTER + " and endedAt is null order by id", command.realm(), character)
                .forEach(vote -> Votes.leave(command, vote, character, alias, sink));
        List<ForgeOrderEntity> orders = openOrders();
        StoredItems.markDestroyed(
                command, orders.stream().map(order -> order.itemId).toList());
        orders.forEach(order ->
                command.move(command.cause().about(order.id), order.account(), sink, Bundle.item(order.itemId), 1));
        ForgeOrderEntity.delete("realm = ?1 and owner = ?2", command.realm(), character);
        GroundItemEntity.update("fellFor = ?3 where realm = ?1 and fellFor = ?2", command.realm(), character, alias);
    }

    /** Puts the alias in some of the votes that have ended, and returns true if there may be more. */
    public static boolean renameInSomeVotes(String realm, String character, String alias) {
        List<VoteEntity> votes = VoteEntity.find(WITH_VOTER, realm, character)
                .range(0, VOTES_RENAMED_AT_ONCE - 1)
                .list();
        votes.forEach(vote -> vote.rename(character, alias));
        return votes.size() == VOTES_RENAMED_AT_ONCE;
    }

    /** A party also remembers turns of members who have left. */
    private List<PartyEntity> partiesThatNameIt() {
        return PartyEntity.list(
                "realm = ?1 and (array_contains(members, ?2) or lastContested = ?2 or locate(?3, currencyQueues) > 0) order by id",
                command.realm(),
                character,
                RecordJson.write(character));
    }

    private List<ForgeOrderEntity> openOrders() {
        return ForgeOrderEntity.list(
                "realm = ?1 and owner = ?2 and not collected order by id", command.realm(), character);
    }
}
