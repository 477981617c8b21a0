package dev.guerdon.live.trade;

import dev.guerdon.contract.model.ReachedLevel;
import dev.guerdon.contract.model.TransactionStepResult;
import dev.guerdon.live.events.Event;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Movement;
import dev.guerdon.live.progression.ActiveModifiers;
import dev.guerdon.live.progression.LevelLog;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.live.realm.Standing;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.progression.Track;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Announces the levels that a command's gains of XP have reached, and pays their rewards. Each is reached once ever. Use
 * it after all else that the command puts in a bag.
 */
public final class LevelUps {
    static final Account SOURCE = Account.Kind.SOURCE.of("levels");
    private static final int MAX_IN_A_COMMAND = 20_000;

    @RegisterForReflection
    record LevelReached(String character, String track, int level) implements Event {}

    private final Command command;
    private final Inventories inventories;
    private final InventoryViews views;
    private final Map<LevelLog.Climber, Integer> highest = new HashMap<>();
    private boolean hasReadLog;
    private int movementsSeen;
    private int reachedInAll;

    /** Whoever gains XP must be among the inventories, and locked. */
    public LevelUps(InventoryViews views, Inventories inventories) {
        this.command = views.command();
        this.inventories = inventories;
        this.views = views;
    }

    /** What a command needs that pays these characters XP, which modifiers may boost. */
    public static Needs needsOfEarning(Needs needs, Collection<String> characters) {
        Inventories.needBalances(needs, characters);
        ActiveModifiers.need(needs, characters);
        LevelLog.need(needs, characters);
        return needs;
    }

    /** For the gains since it was last called. Null if they reach no level, as in an answer. */
    public @Nullable List<ReachedLevel> settle() {
        List<ReachedLevel> reached = new ArrayList<>();
        Map<LevelLog.Climber, Integer> raised = new HashMap<>();
        for (LevelLog.Climber climber : newGains()) {
            Track track = command.ruleset().progression().tracks().get(climber.track());
            if (track != null && track.hasLevels()) {
                track.newLevels(new Standing(command, climber.character()).xp(track), highestOf(climber))
                        .forEach(level -> {
                            reached.add(reach(climber.character(), track, level));
                            raised.put(climber, level);
                        });
            }
        }
        highest.putAll(raised);
        LevelLog.raise(command, raised);
        return reached.isEmpty() ? null : reached;
    }

    private Set<LevelLog.Climber> newGains() {
        Set<LevelLog.Climber> gains = new LinkedHashSet<>();
        List<Movement> movements = command.movements();
        for (Movement moved : movements.subList(movementsSeen, movements.size())) {
            String track = moved.asset().trackKey();
            if (track != null && moved.to().kind().isOfACharacter()) {
                gains.add(new LevelLog.Climber(moved.to().owner(), track));
            }
        }
        movementsSeen = movements.size();
        return gains;
    }

    private @Nullable Integer highestOf(LevelLog.Climber climber) {
        if (!hasReadLog) {
            highest.putAll(LevelLog.of(
                    command,
                    inventories.all().stream()
                            .map(inventory -> inventory.character().id)
                            .toList()));
            hasReadLog = true;
        }
        return highest.get(climber);
    }

    private ReachedLevel reach(String character, Track track, int level) {
        if (++reachedInAll > MAX_IN_A_COMMAND) {
            throw new Refusal(ErrorCode.TOO_MUCH_WORK, Phrase.of("levels.tooManyLevelsAtOnce", MAX_IN_A_COMMAND));
        }
        command.emit(new LevelReached(character, track.key(), level));
        Offer.Goods reward = track.rewards().get(level);
        return new ReachedLevel(character, track.key(), level)
                .reward(reward == null ? null : pay(character, track.key() + "/" + level, reward));
    }

    /** A game that keeps its own bags has not asked for these items, and might never add them. So they are all mailed. */
    private TransactionStepResult pay(String character, String reference, Offer.Goods reward) {
        Step step = Step.rewarding(character, reward, 1, command.hasExternalBag() ? 0 : null);
        if (step.hasItems() && command.hasExternalBag()) {
            inventories.of(character).bag().forgetWhatWasAdded();
        }
        Steps.Terms terms =
                new Steps.Terms(command.cause().about(reference), SOURCE, SOURCE, Account.Kind.SINK.of("levels"), true);
        return StepViews.view(
                views,
                Steps.applyToBagsAsTheyAre(command, terms, inventories, List.of(step))
                        .steps()
                        .get(0));
    }
}
