package dev.guerdon.live.xp;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.progression.ActiveModifiers;
import dev.guerdon.live.realm.CharacterEntity;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Standing;
import dev.guerdon.live.trade.LevelUps;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Experience;
import dev.guerdon.rules.xp.Gain;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.rules.xp.Scenario;
import dev.guerdon.rules.xp.ScenarioCheck;
import dev.guerdon.rules.xp.XpRules;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Pays XP awards, through the rules that the simulator uses. */
final class Awards {
    private static final Account EXPERIENCE = Account.Kind.SOURCE.of("experience");
    private static final Account MONSTERS = Account.Kind.SOURCE.of("monsters");
    private static final Account DEATH = Account.Kind.SINK.of("death");

    private final Command command;
    private final Inventories inventories;

    private final ActiveModifiers modifiers;
    private final LevelUps levelUps;

    private Awards(InventoryViews views, Set<String> ids) {
        this.command = views.command();
        this.inventories = Inventories.lock(command, ids);
        this.modifiers = ActiveModifiers.of(command, ids);
        this.levelUps = new LevelUps(views, inventories);
        inventories.readBalances();
    }

    /** Pays the awards in order, so that each sees the balances left by the earlier ones. */
    static List<AwardedAction.Paid> pay(InventoryViews views, List<AwardedAction> awards) {
        Command command = views.command();
        Awards paying = new Awards(
                views,
                awards.stream()
                        .flatMap(AwardedAction::characters)
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
        List<AwardedAction.Paid> paid = new ArrayList<>();
        List<Fault> faults = new ArrayList<>();
        for (AwardedAction award : awards) {
            Scenario scenario = paying.scenario(award);
            XpRules rules = RemovedRacesAndCamps.rulesFor(command, scenario, award.stored() != null);
            List<Fault> own = new ArrayList<>(ScenarioCheck.faults(rules, scenario));
            if (award.stored() != null
                    && award.stored().dies()
                    && award.stored().character().equals(award.actor())) {
                own.add(new Fault("/target/character", Fault.Kind.NOT_ALLOWED, Phrase.of("scenarios.ownKiller")));
            }
            faults.addAll(Fault.under(award.pointer(), own));
            if (own.isEmpty()) {
                paid.add(paying.pay(award, rules, scenario));
            }
        }
        if (!faults.isEmpty()) {
            throw Refusal.of(
                    ErrorCode.INVALID_SCENARIO,
                    Phrase.of("scenarios.correctAward", command.ruleset().ref()),
                    faults);
        }
        return paid;
    }

    private Scenario scenario(AwardedAction award) {
        CharacterEntity actor = inventories.of(award.actor()).character();
        Scenario.Target target = award.described();
        if (award.stored() != null) {
            CharacterEntity victim = inventories.of(award.stored().character()).character();
            target = new Scenario.Living(
                    Standing.levelOf(command, victim),
                    victim.race,
                    RemovedRacesAndCamps.campOfTarget(command, victim.camp, actor.camp),
                    inventories.of(victim.id).mayGive(Asset.GOLD)
                            ? inventories.of(victim.id).balance(Asset.GOLD)
                            : 0,
                    award.stored().dodged(),
                    award.stored().dies());
        }
        return new Scenario(
                award.action(),
                award.plane(),
                new Scenario.Actor(Standing.levelOf(command, actor), actor.race, actor.camp, actor.maxActionPoints),
                target,
                modifiers.boostOf(actor.id),
                award.stored() == null
                        ? Boost.NONE
                        : modifiers.boostOf(award.stored().character()));
    }

    private AwardedAction.Paid pay(AwardedAction award, XpRules rules, Scenario scenario) {
        Outcome outcome = Experience.of(rules, scenario);
        Inventory actor = inventories.of(award.actor());
        Inventory target =
                award.stored() == null ? null : inventories.of(award.stored().character());
        if (award.action() == Action.TURN
                && rules.isEnemyPlane(award.plane(), scenario.actor().camp())) {
            actor.character().turnsOnEnemyPlanes++;
        }
        Bundle coins = Bundle.of(Asset.GOLD, outcome.coinsTransferred());
        if (target == null) {
            actor.receive(command.cause(), MONSTERS, coins);
        } else {
            target.give(command.cause(), actor, coins);
        }
        Supplier<AwardedAction.Side> actorSide = apply(actor, outcome.actor());
        AwardedAction.Side targetSide = target == null
                ? null
                : apply(target, requireNonNull(outcome.target())).get();
        AwardedAction.Paid paid = new AwardedAction.Paid(outcome, actorSide.get(), targetSide, null);
        command.emit(XpAwarded.of(command.ruleset().ref(), scenario, paid));
        return paid.reaching(levelUps.settle());
    }

    /** The supplier reads the balances later, once both sides are paid, because the actor may be the target too. */
    private Supplier<AwardedAction.Side> apply(Inventory side, Gain gain) {
        long xp = apply(side, Asset.XP, gain.amount());
        long points = apply(side, Asset.INVESTMENT_POINTS, gain.amount());
        return () -> new AwardedAction.Side(
                side.character().id,
                xp,
                points,
                side.balance(Asset.XP),
                side.balance(Asset.INVESTMENT_POINTS),
                side.balance(Asset.GOLD),
                side.currencies(),
                side.character().turnsOnEnemyPlanes,
                modifiers.shownFor(side.character().id));
    }

    private long apply(Inventory side, Asset asset, long due) {
        long applied = Gain.applied(due, side.balance(asset));
        if (applied >= 0) {
            side.receive(command.cause(), EXPERIENCE, Bundle.of(asset, applied));
        } else {
            side.spend(command.cause(), DEATH, Bundle.of(asset, -applied));
        }
        return applied;
    }
}
