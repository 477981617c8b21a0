package dev.guerdon.live.xp;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.CharacterEntity;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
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
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Pays XP awards, through the rules that the simulator uses. */
public final class Awards {
    private static final Account EXPERIENCE = Account.Kind.SOURCE.of("experience");
    private static final Account MONSTERS = Account.Kind.SOURCE.of("monsters");
    private static final Account DEATH = Account.Kind.SINK.of("death");

    private final Command command;
    private final Map<String, CharacterEntity> characters;

    private Awards(Command command, Set<String> ids) {
        this.command = command;
        this.characters = command.lockCharacters(ids);
        command.holdings().read(Account.Kind.CHARACTER, ids);
    }

    /** In order, so that each sees the balances that those before it left. */
    public static List<Award.Paid> pay(Command command, List<Award> awards) {
        Awards paying = new Awards(
                command,
                awards.stream().flatMap(Award::characters).collect(Collectors.toCollection(LinkedHashSet::new)));
        List<Award.Paid> paid = new ArrayList<>();
        List<Fault> faults = new ArrayList<>();
        for (Award award : awards) {
            Scenario scenario = paying.scenario(award);
            XpRules rules = RemovedRacesAndCamps.rulesFor(command, scenario, award.stored() != null);
            List<Fault> own = new ArrayList<>(ScenarioCheck.faults(rules, scenario));
            if (award.stored() != null
                    && award.stored().dies()
                    && award.stored().character().equals(award.actor())) {
                own.add(new Fault(
                        "/target/character", Fault.Kind.NOT_ALLOWED, "is the actor, who cannot be its own killer"));
            }
            faults.addAll(Fault.under(award.pointer(), own));
            if (own.isEmpty()) {
                paid.add(paying.pay(award, rules, scenario));
            }
        }
        if (!faults.isEmpty()) {
            throw Refusal.of(
                    ErrorCode.INVALID_SCENARIO,
                    "Correct the award for " + command.ruleset().ref(),
                    faults);
        }
        return paid;
    }

    private Scenario scenario(Award award) {
        CharacterEntity actor = character(award.actor());
        Scenario.Target target = award.described();
        if (award.stored() != null) {
            CharacterEntity victim = character(award.stored().character());
            target = new Scenario.Living(
                    victim.level,
                    victim.race,
                    RemovedRacesAndCamps.campOfTarget(command, victim.camp, actor.camp),
                    balance(victim.id, Asset.GOLD),
                    award.stored().dodged(),
                    award.stored().dies());
        }
        return new Scenario(
                award.action(),
                award.plane(),
                new Scenario.Actor(actor.level, actor.race, actor.camp, actor.maxActionPoints),
                target);
    }

    private Award.Paid pay(Award award, XpRules rules, Scenario scenario) {
        Outcome outcome = Experience.of(rules, scenario);
        String target = award.stored() == null ? null : award.stored().character();
        if (award.action() == Action.TURN
                && rules.isEnemyPlane(award.plane(), scenario.actor().camp())) {
            character(award.actor()).turnsOnEnemyPlanes++;
        }
        command.journal()
                .move(
                        target == null ? MONSTERS : purse(target),
                        purse(award.actor()),
                        Asset.GOLD,
                        outcome.coinsTransferred());
        Supplier<Award.Side> actorSide = apply(award.actor(), outcome.actor());
        Award.Side targetSide = target == null
                ? null
                : apply(target, requireNonNull(outcome.target())).get();
        Award.Paid paid = new Award.Paid(outcome, actorSide.get(), targetSide);
        XpAwarded.fill(
                command.journal()
                        .emitSettlement("xpAwarded")
                        .put("ruleset", command.ruleset().ref()),
                scenario,
                paid);
        return paid;
    }

    /** The balances are read afterwards, because the actor may be the target too. */
    private Supplier<Award.Side> apply(String id, Gain gain) {
        long xp = apply(id, Asset.XP, gain.amount());
        long points = apply(id, Asset.INVESTMENT_POINTS, gain.amount());
        return () -> new Award.Side(
                id,
                xp,
                points,
                balance(id, Asset.XP),
                balance(id, Asset.INVESTMENT_POINTS),
                balance(id, Asset.GOLD),
                character(id).turnsOnEnemyPlanes);
    }

    private long apply(String id, Asset asset, long due) {
        long applied = Gain.applied(due, balance(id, asset));
        if (applied >= 0) {
            command.journal().move(EXPERIENCE, purse(id), asset, applied);
        } else {
            command.journal().move(purse(id), DEATH, asset, -applied);
        }
        return applied;
    }

    private CharacterEntity character(String id) {
        return requireNonNull(characters.get(id));
    }

    private long balance(String id, Asset asset) {
        return command.holdings().balance(purse(id), asset);
    }

    private static Account purse(String id) {
        return Account.Kind.CHARACTER.of(id);
    }
}
