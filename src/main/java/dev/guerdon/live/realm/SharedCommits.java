package dev.guerdon.live.realm;

import dev.guerdon.platform.problem.Failures;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Lets a realm's commands share a transaction while they would otherwise wait for the database. A command that finds no
 * group to join starts one, and its thread waits for the realm's turn. Those that come meanwhile join it, and hold no
 * thread. A lone command finds the turn free.
 */
@Singleton
class SharedCommits {
    /** These bound how long a group takes, and how much of PostgreSQL's table of locks it fills. */
    private static final int MAX_COMMANDS = 32;

    private static final int MAX_LOCKS = 250;

    /** After this a group goes out of turn, so that one which is slow or stuck holds up no other for long. */
    private static final long PATIENCE_MILLIS = 50;

    /** How many groups of one realm run at once. Fewer make larger groups. */
    private static final int TURNS = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    private record Member(Order order, CompletableFuture<Commands.Receipt> answer) {}

    private static final class Group {
        final List<Member> members = new ArrayList<>();
        final Needs needs = new Needs();

        boolean takes(Order order) {
            return members.size() < MAX_COMMANDS
                    && needs.locks() + order.needs().locks() <= MAX_LOCKS
                    && !needs.overlaps(order.needs());
        }

        void add(Member member) {
            members.add(member);
            needs.addAll(member.order().needs());
        }
    }

    private static final class Line {
        final Semaphore turns = new Semaphore(TURNS, true);
        final List<Group> open = new ArrayList<>();
        int groups;
    }

    private final Commands commands;
    private final Map<String, Line> lines = new HashMap<>();

    SharedCommits(Commands commands) {
        this.commands = commands;
    }

    /** {@code later} runs the commands that turn out to need a transaction of their own. */
    CompletableFuture<Commands.Receipt> write(Order order, Executor later) {
        String realm = order.request().realm();
        RealmEntity.refuseStranger(order.request().caller(), realm);
        Member member = new Member(order, new CompletableFuture<>());
        Group group = new Group();
        Line line;
        synchronized (this) {
            line = lines.computeIfAbsent(realm, first -> new Line());
            for (Group waiting : line.open) {
                if (waiting.takes(order)) {
                    waiting.add(member);
                    return member.answer();
                }
            }
            group.add(member);
            line.open.add(group);
            line.groups++;
        }
        try {
            answer(group.members, runInTurn(realm, line, group), later);
        } catch (RuntimeException | Error failure) {
            // Any other failure may be one command's doing, and has stored nothing.
            boolean isEveryones =
                    group.members.size() == 1 || Failures.isOutage(failure) || Failures.isWaitCutShort(failure);
            group.members.forEach(one -> {
                if (isEveryones) {
                    one.answer().completeExceptionally(failure);
                } else {
                    runAlone(one, later);
                }
            });
        }
        return member.answer();
    }

    private List<Commands.Outcome> runInTurn(String realm, Line line, Group group) {
        boolean hasTurn = awaitTurn(line);
        synchronized (this) {
            line.open.remove(group);
        }
        try {
            return commands.writeTogether(
                    group.members.stream().map(Member::order).toList());
        } finally {
            if (hasTurn) {
                line.turns.release();
            }
            synchronized (this) {
                if (--line.groups == 0) {
                    lines.remove(realm);
                }
            }
        }
    }

    private static boolean awaitTurn(Line line) {
        try {
            return line.turns.tryAcquire(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void answer(List<Member> members, List<Commands.Outcome> outcomes, Executor later) {
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            Commands.Outcome outcome = outcomes.get(i);
            if (outcome.receipt() != null) {
                member.answer().complete(outcome.receipt());
            } else if (outcome.failure() instanceof MustRunAlone) {
                runAlone(member, later);
            } else {
                member.answer().completeExceptionally(outcome.failure());
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // it is the member's own answer
    private void runAlone(Member member, Executor later) {
        member.answer().completeAsync(() -> commands.write(member.order()), later);
    }
}
