package dev.guerdon.live.loot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.inventory.Winnings;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.TimerAction;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.LootList;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.values.Fault;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs need/greed votes. The last ballot or the deadline ends one, whichever locks its row first. */
@Singleton
public class Votes implements TimerAction {
    public static final String ENDING = "voteEnd";

    /** A vote, its prize and, once it has ended, where that went. */
    public record Standing(VoteEntity vote, Stack prize, List<Delivered> deliveries) {}

    static VoteEntity open(Command command, Account source, String killId, Stack prize, List<String> voters) {
        VoteEntity vote = new VoteEntity(command, killId, prize, voters);
        command.journal().move(source, Account.Kind.VOTE.of(vote.id), prize.asset(), prize.quantity());
        command.journal().schedule(ENDING, vote.id, vote.closesAt);
        ArrayNode told = command.journal()
                .emit("voteOpened")
                .put("vote", vote.id)
                .put("kill", killId)
                .put("itemId", prize.itemId())
                .put("quantity", prize.quantity())
                .put("closesAt", vote.closesAt.toString())
                .putArray("voters");
        voters.forEach(told::add);
        return vote;
    }

    public static Standing get(Command command, String id) {
        return standings(command, List.of(command.find(VoteEntity.class, id).orElseThrow(() -> notFound(id))))
                .get(0);
    }

    public static List<Standing> listOpen(Command command, @Nullable String voter, String afterId, int count) {
        String open = "realm = ?1 and endedAt is null and id > ?2";
        return standings(
                command,
                (voter == null
                                ? VoteEntity.<VoteEntity>find(open + " order by id", command.realm(), afterId)
                                : VoteEntity.<VoteEntity>find(
                                        open + " and array_contains(voters, ?3) order by id",
                                        command.realm(),
                                        afterId,
                                        voter))
                        .range(0, count - 1)
                        .list());
    }

    public static Standing cast(Command command, String id, String character, NeedGreedVote.Choice choice) {
        VoteEntity vote = command.lock(VoteEntity.class, id).orElseThrow(() -> notFound(id));
        int seat = vote.voters.indexOf(character);
        if (seat < 0) {
            throw Refusal.againstRules(
                    "/character", Fault.Kind.NOT_ALLOWED, "was not near the kill, and has no say in this vote");
        }
        if (vote.endedAt != null || !command.now().isBefore(vote.closesAt)) {
            throw new Refusal(
                    ErrorCode.VOTE_ENDED, "This vote takes no more answers. The event voteEnded says who won.");
        }
        if (vote.ballots().get(seat).choice() != null) {
            throw new Refusal(ErrorCode.ALREADY_VOTED, character + " has already answered, and an answer is final.");
        }
        vote.record(seat, choice);
        if (NeedGreedVote.allHaveAnswered(vote.ballots())) {
            end(command, vote);
        }
        return standings(command, List.of(vote)).get(0);
    }

    @Override
    public String kind() {
        return ENDING;
    }

    @Override
    public void run(Command command, String id) {
        command.lock(VoteEntity.class, id).filter(vote -> vote.endedAt == null).ifPresent(vote -> end(command, vote));
    }

    /** The seed is drawn only now: the kill's is public, and would tell a player whether needing wins. */
    private static void end(Command command, VoteEntity vote) {
        long seed = command.entropy().seed();
        NeedGreedVote.Result result = NeedGreedVote.draw(vote.ballots(), new SeededLuck(seed, 0));
        // The vote changes only after this query, which would flush it half ended.
        command.lockCharacter(result.winner());
        command.journal().concerns(vote.id, vote.ruleset);
        ObjectNode event = command.journal()
                .emitSettlement("voteEnded")
                .put("vote", vote.id)
                .put("winner", result.winner())
                .put("itemId", vote.itemId)
                .put("quantity", vote.quantity);
        vote.listed = Winnings.receive(
                        command,
                        Account.Kind.VOTE.of(vote.id),
                        result.winner(),
                        vote.itemId,
                        vote.quantity,
                        vote.lootListCapacity)
                .stream()
                .filter(placement -> placement.place() == Placement.Place.LOOT_LIST)
                .mapToLong(Placement::quantity)
                .sum();
        event.put("mailed", vote.quantity - vote.listed);
        vote.record(result);
        vote.seed = seed;
        vote.endedAt = command.now();
    }

    private static List<Standing> standings(Command command, List<VoteEntity> votes) {
        List<Stack> prizes = StoredItems.describe(
                command,
                votes.stream()
                        .map(vote -> Map.entry(vote.itemId, vote.quantity))
                        .toList());
        return IntStream.range(0, votes.size())
                .mapToObj(i -> new Standing(votes.get(i), prizes.get(i), deliveries(votes.get(i), prizes.get(i))))
                .toList();
    }

    private static List<Delivered> deliveries(VoteEntity vote, Stack prize) {
        String winner = vote.winner;
        return winner == null
                ? List.of()
                : LootList.place(vote.quantity, 0, (int) vote.listed).stream()
                        .map(placement -> Delivered.to(winner, prize, placement).shared(Sharing.Way.NEED_GREED))
                        .toList();
    }

    private static Refusal notFound(String id) {
        return new Refusal(
                ErrorCode.VOTE_NOT_FOUND, "There is no vote \"" + id + "\". Its id is in the kill's answer.");
    }
}
