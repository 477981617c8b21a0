package dev.guerdon.live.loot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.NeedGreedVote;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A need/greed vote. It stores its own voters, deadline and loot list capacity, so that later changes to the party or
 * the ruleset do not affect how it ends.
 */
@Entity
@Table(name = "vote")
public class VoteEntity extends RealmRow {
    private static final String SILENT = "";

    public String kill;
    public String ruleset;
    String itemId;
    long quantity;
    List<String> voters;
    List<String> choices;
    public Instant closesAt;
    int lootListCapacity;
    public @Nullable Instant endedAt;
    public @Nullable Long seed;

    /** JSON: for each round, an object of the characters' rolls. */
    @Nullable
    String rounds;

    public @Nullable String winner;

    /** The units that fitted in the winner's loot list. The rest were mailed. */
    long listed;

    protected VoteEntity() {}

    VoteEntity(Command command, String kill, Stack prize, List<String> voters) {
        super(command.key(command.entropy().id()));
        LootRules terms = command.ruleset().loot();
        this.kill = kill;
        this.ruleset = command.ruleset().ref();
        this.itemId = prize.itemId();
        this.quantity = prize.quantity();
        this.voters = voters;
        this.choices = Collections.nCopies(voters.size(), SILENT);
        this.closesAt = command.now().plusSeconds(terms.voteSeconds());
        this.lootListCapacity = terms.lootListCapacity();
    }

    public List<NeedGreedVote.Voter> ballots() {
        return IntStream.range(0, voters.size())
                .mapToObj(seat -> new NeedGreedVote.Voter(
                        voters.get(seat),
                        choices.get(seat).equals(SILENT) ? null : NeedGreedVote.Choice.valueOf(choices.get(seat))))
                .toList();
    }

    void record(int seat, NeedGreedVote.Choice choice) {
        List<String> changed = new ArrayList<>(choices);
        changed.set(seat, choice.name());
        choices = changed;
    }

    void removeSeat(int seat) {
        voters = without(voters, seat);
        choices = without(choices, seat);
    }

    private static List<String> without(List<String> seats, int seat) {
        List<String> rest = new ArrayList<>(seats);
        rest.remove(seat);
        return rest;
    }

    /** For a vote that has ended. */
    void rename(String character, String alias) {
        UnaryOperator<String> renamed = name -> name.equals(character) ? alias : name;
        voters = voters.stream().map(renamed).toList();
        record(new NeedGreedVote.Result(
                renamed.apply(requireNonNull(winner)),
                rolls().stream()
                        .map(round -> round.stream()
                                .map(roll -> new NeedGreedVote.Roll(renamed.apply(roll.character()), roll.roll()))
                                .toList())
                        .toList()));
    }

    void record(NeedGreedVote.Result result) {
        ArrayNode all = JsonNodeFactory.instance.arrayNode();
        for (List<NeedGreedVote.Roll> round : result.rounds()) {
            ObjectNode rolls = all.addObject();
            round.forEach(roll -> rolls.put(roll.character(), roll.roll()));
        }
        rounds = all.toString();
        winner = result.winner();
    }

    public List<List<NeedGreedVote.Roll>> rolls() {
        return Format.JSON
                .read(requireNonNullElse(rounds, "[]").getBytes(UTF_8))
                .valueStream()
                .map(round -> round.propertyStream()
                        .map(roll -> new NeedGreedVote.Roll(
                                roll.getKey(), roll.getValue().intValue()))
                        .toList())
                .toList();
    }

    Account account() {
        return Account.Kind.VOTE.of(id);
    }
}
