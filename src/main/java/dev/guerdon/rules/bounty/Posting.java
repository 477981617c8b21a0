package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.bounty.Payment.Purse;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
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

    /** What a flag that is not granted takes from the treasury. */
    public static long cost(BountyRules rules, Bounty.Type type, @Nullable Long reward) {
        return type == Bounty.Type.WARNING
                ? rules.types().warning().fee()
                : requireNonNullElse(reward, rules.of(type).defaultReward());
    }

    /** The reward moves into the bounty at once. A warning's fee is simply spent. */
    public static Effect<Bounty> post(Kingdom kingdom, BountyRules rules, String rulesetVersion, Flag flag) {
        return WorkingKingdom.run(kingdom, rules, board -> {
            boolean warning = flag.type() == Bounty.Type.WARNING;
            long cost = cost(rules, flag.type(), flag.reward());
            RuleRefused.when(
                    warning && flag.reward() != null && flag.reward() != cost,
                    "/reward",
                    "is not for a warning, which has a fee of " + cost);
            RuleRefused.when(
                    flag.deadlineMinutes() != null && !rules.deadlineMinutes().contains(flag.deadlineMinutes()),
                    "/deadlineMinutes",
                    "must be one of " + rules.deadlineMinutes());
            Thing target = target(board, flag);
            board.requireTreasury(flag.granted() ? 0 : cost, "/reward");
            if (board.bounties.size() >= Kingdom.MAX_BOUNTIES) {
                throw new RuleRefused(
                        Effect.Why.KINGDOM_FULL, "", "would make more than " + Kingdom.MAX_BOUNTIES + " open bounties");
            }
            Bounty bounty = bounty(board, rulesetVersion, flag, target, warning ? 0 : cost);
            board.put(bounty);
            if (!warning) {
                board.pay(
                        CAUSE,
                        flag.granted() ? Purse.Kind.SOURCE.of("grantedBounties") : Purse.TREASURY,
                        Purse.Kind.ESCROW.of(bounty.id()),
                        cost,
                        bounty);
            } else if (!flag.granted()) {
                board.pay(CAUSE, Purse.TREASURY, Purse.Kind.SINK.of("warningFees"), cost, bounty);
            }
            return bounty;
        });
    }

    private static Bounty bounty(
            WorkingKingdom board, String rulesetVersion, Flag flag, @Nullable Thing target, long reward) {
        BountyRules rules = board.rules;
        BountyRules.Paying type = rules.of(flag.type());
        Point position = target != null ? target.position() : requireNonNull(flag.position());
        boolean earned = switch (flag.type()) {
            case EXPLORE -> !board.explored.has(position.x(), position.y());
            case KILL -> true;
            case RESCUE ->
                BountyCompletion.isInPeril(requireNonNull(target), board.all(Thing.Kind.MONSTER), rules.terms());
            case DEFEND, WARNING -> false;
        };
        return new Bounty(
                Long.toString(++board.bountiesPosted),
                flag.type(),
                rulesetVersion,
                rules.terms(),
                type.xp(),
                Math.round(type.fame() * rules.terms().renownPerFame()),
                flag.granted(),
                target == null ? null : target.id(),
                position,
                board.tick,
                flag.deadlineMinutes() == null
                        ? null
                        : board.tick
                                + Duration.ofMinutes(flag.deadlineMinutes()).toSeconds() * rules.ticksPerSecond(),
                reward,
                target != null && target.kind() == Thing.Kind.STRONGHOLD
                        ? Expedition.muster(board, target, rules.terms())
                        : null,
                new Bounty.Progress(List.of(), List.of(), 0, earned));
    }

    /** Null for a flag on a tile. */
    private static @Nullable Thing target(WorkingKingdom board, Flag flag) {
        String type = EnumNames.camelCase(flag.type());
        if (flag.target() != null) {
            RuleRefused.when(flag.position() != null, "/position", "cannot be given with target");
            RuleRefused.when(
                    flag.type().placedOnATile(), "/target", "is not for the type " + type + ", which takes a position");
            RuleRefused.unless(
                    board.things.containsKey(flag.target()),
                    "/target",
                    Fault.Kind.UNKNOWN_VALUE,
                    "is nothing in this kingdom; report it in a tick first");
            Thing target = board.thing(flag.target());
            RuleRefused.when(
                    target.kind().flag != flag.type(),
                    "/target",
                    "is of the kind " + EnumNames.camelCase(target.kind()) + ", which takes only a "
                            + EnumNames.camelCase(target.kind().flag) + " bounty");
            return target;
        }
        RuleRefused.unless(
                flag.position() != null, "/position", Fault.Kind.MISSING, "is required, unless target is given");
        Point point = requireNonNull(flag.position());
        ObservationIntake.requireOnMap(board, point, "/position");
        FlagTargets aim = FlagTargets.at(board, flag.type(), point);
        RuleRefused.when(
                aim.obstacle() == FlagTargets.Obstacle.UNREACHABLE,
                "/position",
                "cannot be reached on foot from the castle");
        RuleRefused.when(
                aim.obstacle() == FlagTargets.Obstacle.NOTHING_THERE,
                "/position",
                "has nothing near it that takes a " + type + " bounty");
        RuleRefused.when(
                aim.candidates().size() > 1,
                "/position",
                "could mean any of "
                        + aim.candidates().stream()
                                .map(FlagTargets.Candidate::id)
                                .toList() + "; give one as target");
        return aim.candidates().isEmpty()
                ? null
                : board.thing(aim.candidates().get(0).id());
    }

    public static Effect<Bounty> raise(Kingdom kingdom, BountyRules rules, String id, long amount) {
        return WorkingKingdom.run(kingdom, rules, board -> {
            Bounty bounty = board.bounty(id);
            RuleRefused.when(
                    bounty.type() == Bounty.Type.WARNING || bounty.granted(),
                    "/amount",
                    "cannot be added to a warning or to a granted bounty");
            RuleRefused.when(
                    !bounty.terms().raises().contains(amount),
                    "/amount",
                    "must be one of " + bounty.terms().raises());
            board.requireTreasury(amount, "/amount");
            board.pay("bountyRaise", Purse.TREASURY, Purse.Kind.ESCROW.of(id), amount, bounty);
            board.put(bounty.with(bounty.reward() + amount, bounty.muster(), bounty.progress()));
            return board.bounty(id);
        });
    }

    /** To see what it would return, look at the value and drop the rest. */
    public static Effect<Settlement> cancel(Kingdom kingdom, BountyRules rules, String id) {
        return WorkingKingdom.run(kingdom, rules, board -> {
            Settlement settlement = Escrow.cancellation(board, board.bounty(id));
            Escrow.settle(board, board.bounty(id), settlement);
            return settlement;
        });
    }
}
