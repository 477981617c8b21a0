package dev.guerdon.live.bounty;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.guerdon.live.events.Event;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Effect;
import dev.guerdon.rules.bounty.Hero;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.KingdomLifecycle;
import dev.guerdon.rules.bounty.Panel;
import dev.guerdon.rules.bounty.Settlement;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A kingdom loaded for one command. The command applies the rules' effects to it, and then saves it once. */
final class StoredKingdom {
    @RegisterForReflection
    record BountySettled(String kingdom, @JsonUnwrapped Settlement settlement) implements Event.Settling {}

    private final Command command;
    private final KingdomEntity row;
    private final Consumer<Kingdom> store;
    private final KingdomAccounts accounts;
    private final List<Settlement.Closed> settled = new ArrayList<>();
    private Kingdom kingdom;

    StoredKingdom(Command command, KingdomEntity row, Kingdom kingdom, Consumer<Kingdom> store) {
        this.command = command;
        this.row = row;
        this.store = store;
        this.accounts = new KingdomAccounts(command, row.id);
        this.kingdom = kingdom;
    }

    String id() {
        return row.id;
    }

    Kingdom kingdom() {
        return kingdom;
    }

    Command command() {
        return command;
    }

    BountyRules rules() {
        return command.ruleset().bounties();
    }

    SortedMap<String, KingdomAccounts.Wealth> wealth() {
        return accounts.wealth(kingdom.state().heroes());
    }

    /** Applies one effect and saves the kingdom. */
    <T> T commit(Effect<T> effect) {
        T value = apply(effect, "").value();
        save();
        return value;
    }

    /** Applies an effect without saving. If the rules refused it, the fault is reported under {@code pointer}. */
    <T> Effect.Applied<T> apply(Effect<T> effect, String pointer) {
        Effect.Applied<T> applied = accepted(effect, pointer);
        applied.payments().forEach(accounts::post);
        for (Settlement.Closed closed : applied.settled()) {
            settled.add(closed);
            command.emit(new BountySettled(row.id, closed.settlement()));
        }
        // The rules have already removed a departed hero's gold. They do not track XP or renown, so remove those here.
        Set<String> staying =
                applied.kingdom().state().heroes().stream().map(Hero::id).collect(Collectors.toSet());
        accounts.wealth(kingdom.state().heroes().stream()
                        .filter(hero -> !staying.contains(hero.id()))
                        .toList())
                .forEach((hero, left) -> accounts.move(
                        "heroDeparture", accounts.hero(hero), Account.Kind.SINK.of("departedHeroes"), left));
        kingdom = applied.kingdom();
        return applied;
    }

    static <T> Effect.Applied<T> accepted(Effect<T> effect, String pointer) {
        if (effect instanceof Effect.Refused<T> refused) {
            throw Refusal.of(
                    ErrorCode.valueOf(refused.why().name()),
                    Phrase.of("kingdoms.cannotBeDone"),
                    List.of(refused.fault().under(pointer)));
        }
        return (Effect.Applied<T>) effect;
    }

    void save() {
        store.accept(kingdom);
        Sql.executeForAll(
                "insert into settled_bounty (realm, kingdom, id, ending) select ?, ?, * from unnest(?, ?)",
                settled,
                closed -> Arrays.asList(closed.bounty().id(), RecordJson.write(closed)),
                row.realm,
                row.id);
    }

    /**
     * Deletes the kingdom, and moves its gold, XP and renown to a sink. Returns the settlements of its open bounties.
     */
    List<Settlement> close() {
        apply(KingdomLifecycle.close(kingdom, rules()), "");
        Account sink = Account.Kind.SINK.of("closedKingdoms");
        accounts.move(
                "kingdomClosure", accounts.treasury(), sink, new KingdomAccounts.Wealth(kingdom.treasury(), 0, 0));
        wealth().forEach((hero, left) -> accounts.move("kingdomClosure", accounts.hero(hero), sink, left));
        row.delete();
        return settled.stream().map(Settlement.Closed::settlement).toList();
    }

    Panel panel(String bounty) {
        return isOpen(bounty) ? Panel.of(kingdom, rules(), bounty) : Panel.of(settledAs(bounty));
    }

    /**
     * Refuses the command unless the bounty is open. Returns the same id, so that the call can be used as an argument.
     */
    String requireOpen(String bounty) {
        if (!isOpen(bounty)) {
            Phrase outcome = Phrase.term(settledAs(bounty).settlement().outcome());
            throw new Refusal(ErrorCode.BOUNTY_SETTLED, Phrase.of("kingdoms.bountySettled", bounty, outcome));
        }
        return bounty;
    }

    private boolean isOpen(String id) {
        return kingdom.state().bounties().stream()
                .anyMatch(bounty -> bounty.id().equals(id));
    }

    private Settlement.Closed settledAs(String id) {
        String sql = "select ending from settled_bounty where realm = ? and kingdom = ? and id = ?";
        return Sql.first(
                        sql,
                        found -> RecordJson.read(found.getString(1), Settlement.Closed.class),
                        row.realm,
                        row.id,
                        id)
                .orElseThrow(() ->
                        new Refusal(ErrorCode.BOUNTY_NOT_FOUND, Phrase.of("kingdoms.bountyNotFound", row.id, id)));
    }
}
