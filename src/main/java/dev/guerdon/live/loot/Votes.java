package dev.guerdon.live.loot;

import dev.guerdon.access.Caller;
import dev.guerdon.live.events.Event;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.TimerAction;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.LootList;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Room;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs need/greed votes. A vote is ended by its last ballot or by its timer, whichever locks the vote's row first. */
@Singleton
class Votes implements TimerAction {
    static final String ENDING = "voteEnd";

    /** A vote and its prize. Once the vote has ended, it also tells where the prize went. */
    record Standing(VoteEntity vote, Stack prize) {
        List<Delivered> deliveries() {
            String winner = vote.winner;
            return winner == null
                    ? List.of()
                    : LootList.place(vote.quantity, new Room(vote.listed, 1, 0)).stream()
                            .map(placement ->
                                    Delivered.to(winner, prize, placement).shared(Sharing.Way.NEED_GREED))
                            .toList();
        }
    }

    @RegisterForReflection
    record VoteOpened(String vote, String kill, String itemId, long quantity, Instant closesAt, List<String> voters)
            implements Event {}

    @RegisterForReflection
    record VoteEnded(String vote, String winner, String itemId, long quantity, long mailed) implements Event.Settling {}

    static VoteEntity open(Command command, Account source, String killId, Stack prize, List<String> voters) {
        VoteEntity vote = new VoteEntity(command, killId, prize, voters);
        command.move(command.cause().about(killId), source, vote.account(), prize.asset(), prize.quantity());
        command.schedule(ENDING, vote.id, vote.closesAt);
        command.emit(new VoteOpened(vote.id, killId, prize.itemId(), prize.quantity(), vote.closesAt, voters));
        return vote;
    }

    static Standing get(Command command, String id) {
        VoteEntity vote = command.find(VoteEntity.class, id).orElseThrow(() -> notFound(id));
        command.caller().requireMayActFor(vote.voters);
        return standings(command, List.of(vote)).get(0);
    }

    /** A player sees only the votes that it has a seat in. */
    static List<Standing> listOpen(Command command, @Nullable String wanted, String afterId, int count) {
        Caller.Player player = command.caller().player();
        String voter = wanted == null && player != null ? player.character() : wanted;
        command.caller().requireMayActFor(Collections.singletonList(voter));
        String open = "realm = ?1 and endedAt is null and id > ?2";
        PanacheQuery<VoteEntity> votes = voter == null
                ? VoteEntity.find(open + " order by id", command.realm(), afterId)
                : VoteEntity.find(
                        open + " and array_contains(voters, ?3) order by id", command.realm(), afterId, voter);
        return standings(command, votes.range(0, count - 1).list());
    }

    static Standing cast(Command command, String id, String character, NeedGreedVote.Choice choice) {
        command.caller().requireMayActFor(List.of(character));
        VoteEntity vote = command.lock(VoteEntity.class, id).orElseThrow(() -> notFound(id));
        int seat = vote.voters.indexOf(character);
        if (seat < 0) {
            throw Refusal.againstRules("/character", Fault.Kind.NOT_ALLOWED, Phrase.of("items.notVoter"));
        }
        if (vote.endedAt != null || !command.now().isBefore(vote.closesAt)) {
            throw new Refusal(ErrorCode.VOTE_ENDED, Phrase.of("items.voteEnded"));
        }
        if (vote.ballots().get(seat).choice() != null) {
            throw new Refusal(ErrorCode.ALREADY_VOTED, Phrase.of("items.alreadyVoted", character));
        }
        vote.record(seat, choice);
        if (NeedGreedVote.allHaveAnswered(vote.ballots())) {
            end(command, vote);
        }
        return standings(command, List.of(vote)).get(0);
    }

    /** A vote with no time left is ended here, so that the answer has its winner. Its timer then finds nothing to do. */
    static Standing skipWait(Command command, String id, @Nullable Integer seconds) {
        command.requireSandbox();
        VoteEntity vote = command.lock(VoteEntity.class, id).orElseThrow(() -> notFound(id));
        if (vote.endedAt == null) {
            vote.closesAt = command.bringForward(ENDING, id, vote.closesAt, seconds);
            if (!command.now().isBefore(vote.closesAt)) {
                end(command, vote);
            }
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

    /** Draws a new seed only now. The kill's seed is public, so using it would let a player predict the rolls. */
    private static void end(Command command, VoteEntity vote) {
        long seed = command.entropy().seed();
        NeedGreedVote.Result result = NeedGreedVote.draw(vote.ballots(), new SeededLuck(seed, 0));
        // Lock before changing the vote: the locking query could make Hibernate flush a half-ended vote, which a
        // database constraint refuses.
        Inventory winner = Inventory.lock(command, result.winner());
        vote.listed = winner.placesForWin(vote.itemId, vote.quantity, vote.lootListCapacity).stream()
                .filter(placement -> placement.place() == Placement.Place.LOOT_LIST)
                .mapToLong(Placement::quantity)
                .sum();
        command.emit(new VoteEnded(vote.id, result.winner(), vote.itemId, vote.quantity, vote.quantity - vote.listed));
        Bundle prize = Bundle.of(Bundle.item(vote.itemId), vote.quantity);
        winner.win(command.cause().about(vote.id, vote.ruleset), vote.account(), prize, vote.lootListCapacity);
        vote.record(result);
        vote.seed = seed;
        vote.endedAt = command.now();
    }

    /** Takes an erased character out of an open vote. If it was the last voter, it wins, and the prize goes to the sink. */
    static void leave(Command command, VoteEntity vote, String character, String alias, Account sink) {
        if (vote.voters.size() > 1) {
            vote.removeSeat(vote.voters.indexOf(character));
            if (NeedGreedVote.allHaveAnswered(vote.ballots())) {
                end(command, vote);
            }
            return;
        }
        StoredItems.markDestroyed(command, List.of(vote.itemId));
        command.move(
                command.cause().about(vote.id, vote.ruleset),
                vote.account(),
                sink,
                Bundle.item(vote.itemId),
                vote.quantity);
        command.emit(new VoteEnded(vote.id, alias, vote.itemId, vote.quantity, 0));
        vote.voters = List.of(alias);
        vote.listed = vote.quantity;
        vote.record(new NeedGreedVote.Result(alias, List.of()));
        vote.seed = 0L;
        vote.endedAt = command.now();
    }

    private static List<Standing> standings(Command command, List<VoteEntity> votes) {
        return StoredItems.describeEach(command, votes, vote -> Map.entry(vote.itemId, vote.quantity), Standing::new);
    }

    private static Refusal notFound(String id) {
        return new Refusal(ErrorCode.VOTE_NOT_FOUND, Phrase.of("items.voteNotFound", id));
    }
}
