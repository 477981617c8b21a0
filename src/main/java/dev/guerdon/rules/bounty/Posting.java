package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.bounty.Payment.Purse;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the player does to flags: post, raise and cancel. */
public final class Posting {
    private static final String CAUSE = "bountyPosting";

    public record Flag(
            Bounty.Type type,
            @Nullable Point position,
            @Nullable String target,
            @Nullable Long reward,
            @Nullable Integer deadlineMinutes,
            boolean granted) {}

    private Posting() {}

    /** What posting the flag costs the treasury, unless it is granted. A null reward means the type's default. */
    public static long cost(BountyRules rules, Bounty.Type type, @Nullable Long reward) {
        return type == Bounty.Type.WARNING
                ? rules.types().warning().fee()
                : requireNonNullElse(reward, rules.of(type).defaultReward());
    }

    /** The reward moves into the bounty's escrow at once. A warning has no escrow: its fee is spent. */
    public static Effect<Bounty> post(Kingdom kingdom, BountyRules rules, String rulesetVersion, Flag flag) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            boolean warning = flag.type() == Bounty.Type.WARNING;
            long cost = cost(rules, flag.type(), flag.reward());
            RuleRefused.when(
                    warning && flag.reward() != null && flag.reward() != cost,
                    "/reward",
                    Phrase.of("kingdoms.warningHasFee", cost));
            RuleRefused.when(
                    flag.deadlineMinutes() != null && !rules.deadlineMinutes().contains(flag.deadlineMinutes()),
                    "/deadlineMinutes",
                    Phrase.of("fields.oneOf", rules.deadlineMinutes()));
            Thing target = target(working, flag);
            working.requireTreasury(flag.granted() ? 0 : cost, "/reward");
            if (working.bounties.size() >= Kingdom.MAX_BOUNTIES) {
                throw new RuleRefused(
                        Effect.Why.KINGDOM_FULL, "", Phrase.of("kingdoms.tooManyBounties", Kingdom.MAX_BOUNTIES));
            }
            Bounty bounty = bounty(working, rulesetVersion, flag, target, warning ? 0 : cost);
            working.put(bounty);
            if (!warning) {
                working.pay(
                        CAUSE,
                        flag.granted() ? Purse.Kind.SOURCE.of("grantedBounties") : Purse.TREASURY,
                        Purse.Kind.ESCROW.of(bounty.id()),
                        cost,
                        bounty);
            } else if (!flag.granted()) {
                working.pay(CAUSE, Purse.TREASURY, Purse.Kind.SINK.of("warningFees"), cost, bounty);
            }
            return bounty;
        });
    }

    private static Bounty bounty(
            WorkingKingdom working, String rulesetVersion, Flag flag, @Nullable Thing target, long reward) {
        BountyRules rules = working.rules;
        BountyRules.Paying type = rules.of(flag.type());
        Point position = target != null ? target.position() : requireNonNull(flag.position());
        boolean earned = switch (flag.type()) {
            case EXPLORE -> !working.explored.has(position.x(), position.y());
            case KILL -> true;
            case RESCUE ->
                BountyCompletion.isInPeril(requireNonNull(target), working.all(Thing.Kind.MONSTER), rules.terms());
            case DEFEND, WARNING -> false;
        };
        return new Bounty(
                Long.toString(++working.bountiesPosted),
                flag.type(),
                rulesetVersion,
                rules.terms(),
                type.xp(),
                Math.round(type.fame() * rules.terms().renownPerFame()),
                flag.granted(),
                target == null ? null : target.id(),
                position,
                working.tick,
                flag.deadlineMinutes() == null
                        ? null
                        : working.tick
                                + Duration.ofMinutes(flag.deadlineMinutes()).toSeconds() * rules.ticksPerSecond(),
                reward,
                target != null && target.kind() == Thing.Kind.STRONGHOLD
                        ? Expedition.muster(working, target, rules.terms())
                        : null,
                new Bounty.Progress(List.of(), List.of(), 0, earned));
    }

    /** The thing that the flag is placed on, or null for the types that are placed on a tile. */
    private static @Nullable Thing target(WorkingKingdom working, Flag flag) {
        Phrase type = Phrase.term(flag.type());
        if (flag.target() != null) {
            RuleRefused.when(flag.position() != null, "/position", Phrase.of("kingdoms.positionWithTarget"));
            RuleRefused.when(flag.type().placedOnATile(), "/target", Phrase.of("kingdoms.typeTakesPosition", type));
            RuleRefused.unless(
                    working.things.containsKey(flag.target()),
                    "/target",
                    Fault.Kind.UNKNOWN_VALUE,
                    Phrase.of("kingdoms.unreportedTarget"));
            Thing target = working.thing(flag.target());
            RuleRefused.when(
                    target.kind().flag != flag.type(),
                    "/target",
                    Phrase.of(
                            "kingdoms.targetTakesOtherType",
                            Phrase.term(target.kind()),
                            Phrase.term(target.kind().flag)));
            return target;
        }
        RuleRefused.unless(
                flag.position() != null, "/position", Fault.Kind.MISSING, Phrase.of("kingdoms.positionOrTarget"));
        Point point = requireNonNull(flag.position());
        ObservationIntake.requireOnMap(working, point, "/position");
        FlagTargets targets = FlagTargets.at(working, flag.type(), point);
        RuleRefused.when(
                targets.obstacle() == FlagTargets.Obstacle.UNREACHABLE, "/position", Phrase.of("kingdoms.unreachable"));
        RuleRefused.when(
                targets.obstacle() == FlagTargets.Obstacle.NOTHING_THERE,
                "/position",
                Phrase.of("kingdoms.nothingThere", type));
        RuleRefused.when(
                targets.candidates().size() > 1,
                "/position",
                Phrase.of(
                        "kingdoms.severalTargets",
                        targets.candidates().stream()
                                .map(FlagTargets.Candidate::id)
                                .toList()));
        return targets.candidates().isEmpty()
                ? null
                : working.thing(targets.candidates().get(0).id());
    }

    public static Effect<Bounty> raise(Kingdom kingdom, BountyRules rules, String id, long amount) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            Bounty bounty = working.bounty(id);
            RuleRefused.when(
                    bounty.type() == Bounty.Type.WARNING || bounty.granted(),
                    "/amount",
                    Phrase.of("kingdoms.cannotBeRaised"));
            RuleRefused.when(
                    !bounty.terms().raises().contains(amount),
                    "/amount",
                    Phrase.of("fields.oneOf", bounty.terms().raises()));
            working.requireTreasury(amount, "/amount");
            working.pay("bountyRaise", Purse.TREASURY, Purse.Kind.ESCROW.of(id), amount, bounty);
            working.put(bounty.with(bounty.reward() + amount, bounty.muster(), bounty.progress()));
            return working.bounty(id);
        });
    }

    /** To preview a cancellation, read the returned settlement and discard the changed kingdom. */
    public static Effect<Settlement> cancel(Kingdom kingdom, BountyRules rules, String id) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            Settlement settlement = Escrow.cancellation(working, working.bounty(id));
            Escrow.settle(working, working.bounty(id), settlement);
            return settlement;
        });
    }
}
