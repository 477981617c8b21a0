package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.SimulatedFlag;
import dev.guerdon.contract.model.SimulatedRaise;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Effect;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.KingdomLifecycle;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world under one ruleset, with flags that the rules have accepted. */
public record RunSetup(World world, Ruleset ruleset, long treasury, List<Planned> flags) {
    public record Planned(
            Posting.Flag flag, int tick, @Nullable Integer cancelTick, List<Raise> raises) {}

    /** {@code place} is its index in the request. A flag's raises are kept in the order in which they fall due. */
    public record Raise(int place, int tick, long amount) {}

    /** Tries posting and raising every flag, with all the heroes and inns there, so that an invalid one is refused before any run. */
    public static RunSetup of(World world, Ruleset ruleset) {
        BountyRules rules = ruleset.bounties();
        RunSetup setup = new RunSetup(
                world, ruleset, requireNonNullElse(world.given.getTreasury(), rules.startingTreasury()), List.of());
        Kingdom rich = setup.accepted(
                        setup.found(new SimulatedGame(world, rules, 0).introduce(arrival -> true), Amounts.MAX), "")
                .kingdom();
        List<Planned> flags = new ArrayList<>();
        for (SimulatedFlag given : world.given.getFlags()) {
            Posting.Flag flag = new Posting.Flag(
                    Bounty.Type.valueOf(given.getType().name()),
                    given.getPosition() == null ? null : World.point(given.getPosition()),
                    given.getTarget(),
                    given.getReward(),
                    given.getDeadlineMinutes(),
                    given.getGranted());
            String pointer = "/flags/" + flags.size();
            Effect.Applied<Bounty> posted = setup.accepted(Posting.post(rich, rules, ruleset.ref(), flag), pointer);
            String target = posted.value().target();
            WorldCheck.requireBuilt(world, target, given.getTick(), pointer);
            // A flag aimed at a position targets whatever stands there at the start, even if that moves later.
            flags.add(new Planned(
                    new Posting.Flag(
                            flag.type(),
                            target == null ? flag.position() : null,
                            target,
                            Posting.cost(rules, flag.type(), flag.reward()),
                            flag.deadlineMinutes(),
                            flag.granted()),
                    given.getTick(),
                    given.getCancelTick(),
                    setup.acceptedRaises(World.raises(given), posted, pointer)));
        }
        return new RunSetup(world, ruleset, setup.treasury, flags);
    }

    private List<Raise> acceptedRaises(List<SimulatedRaise> given, Effect.Applied<Bounty> posted, String pointer) {
        List<Raise> raises = new ArrayList<>();
        for (SimulatedRaise raise : given) {
            accepted(
                    Posting.raise(
                            posted.kingdom(), ruleset.bounties(), posted.value().id(), raise.getAmount()),
                    pointer + "/raises/" + raises.size());
            raises.add(new Raise(raises.size(), raise.getTick(), raise.getAmount()));
        }
        raises.sort(Comparator.comparingInt(Raise::tick));
        return raises;
    }

    private <T> Effect.Applied<T> accepted(Effect<T> effect, String pointer) {
        if (effect instanceof Effect.Refused<T> refused) {
            throw Refusal.of(
                    ErrorCode.AGAINST_RULES,
                    Phrase.of("simulation.correctWorld", ruleset.describe()),
                    List.of(refused.fault().under(World.POINTER + pointer)));
        }
        return (Effect.Applied<T>) effect;
    }

    Effect<Boolean> found(Observation inhabitants, long gold) {
        return KingdomLifecycle.found(
                ruleset.bounties(),
                world.terrain,
                world.explored,
                world.castle,
                world.given.getCastle().getSize(),
                gold,
                inhabitants);
    }

    long reward(int flag) {
        return requireNonNull(flags.get(flag).flag().reward());
    }

    /** Changes one flag's reward, and the treasury by as much, so that the other flags have the same gold left. */
    RunSetup withReward(int index, long reward) {
        Posting.Flag flag = flags.get(index).flag();
        List<Planned> changed = new ArrayList<>(flags);
        changed.set(
                index,
                new Planned(
                        new Posting.Flag(
                                flag.type(),
                                flag.position(),
                                flag.target(),
                                reward,
                                flag.deadlineMinutes(),
                                flag.granted()),
                        flags.get(index).tick(),
                        flags.get(index).cancelTick(),
                        flags.get(index).raises()));
        return new RunSetup(
                world, ruleset, flag.granted() ? treasury : Math.max(0, treasury - reward(index)) + reward, changed);
    }
}
