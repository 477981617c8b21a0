package dev.guerdon.rules.bounty;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The whole of the bounty rules in motion: one pure function, for live kingdoms and for simulated ones. */
public final class Tick {
    /** Skipped ticks in which something happens. Far more than the longest watch, and so only a guard. */
    private static final int MAX_CATCH_UP = 20_000;

    public record Result(List<Decision> decisions, Orders orders) {}

    private Tick() {}

    /** From (state, observations, rules) to (state, orders, payments). */
    public static Effect<Result> advance(Kingdom kingdom, Observation seen, BountyRules rules) {
        return WorkingKingdom.run(kingdom, rules, board -> {
            if (seen.tick() <= board.tick) {
                throw new RuleRefused(
                        Effect.Why.TICK_TOO_OLD,
                        "/tick",
                        "must be past the kingdom's current tick, which is " + board.tick);
            }
            catchUp(board, seen.tick() - 1);
            board.tick = seen.tick();
            ObservationIntake.apply(board, seen);
            BountyCompletion.advance(board);
            HeroChoices.make(board);
            return new Result(board.decisions, new OrderPlanner(board).orders());
        });
    }

    /**
     * Skipped ticks are played as empty ones. Once heroes have stopped changing their minds, only a settlement or a
     * time-out can start them again; and once no count is running either, nothing happens until a time-out.
     */
    private static void catchUp(WorkingKingdom board, long lastSkipped) {
        boolean mindsMadeUp = false;
        for (int played = 0; board.tick < lastSkipped; played++) {
            RuleRefused.when(played == MAX_CATCH_UP, "/tick", "skips too much at once; report an earlier tick first");
            List<Bounty> before = board.openBounties();
            board.tick++;
            BountyCompletion.advance(board);
            if (!mindsMadeUp || board.bounties.size() < before.size() || nextTimeOut(board) <= board.tick) {
                List<Bounty> beforeChoices = board.openBounties();
                int decisions = board.decisions.size();
                HeroChoices.make(board);
                mindsMadeUp = board.decisions.size() == decisions
                        && board.openBounties().equals(beforeChoices);
            }
            if (mindsMadeUp && board.openBounties().equals(before)) {
                board.tick = Math.min(lastSkipped, nextTimeOut(board) - 1);
            }
        }
    }

    private static long nextTimeOut(WorkingKingdom board) {
        return board.bounties.values().stream()
                .flatMap(bounty -> Stream.of(bounty.deadlineTick(), Expedition.leavesAt(bounty)))
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse(Long.MAX_VALUE);
    }
}
