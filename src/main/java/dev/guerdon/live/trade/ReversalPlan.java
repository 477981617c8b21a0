package dev.guerdon.live.trade;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Movement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * Works out how much of a transaction can be undone. A character falls short if it no longer has what the transaction
 * left it with, or has been erased. Nothing is returned to such a character, so whoever would have returned it keeps it.
 */
final class ReversalPlan {
    /** An amount to move back. {@code wasMailed} says that the transaction put some of the asset in the payer's mail. */
    record Return(Account from, Account to, Asset asset, long quantity, boolean wasMailed) {
        Return times(long other) {
            return new Return(from, to, asset, other, wasMailed);
        }
    }

    record Stake(String character, Asset asset) {}

    final List<Return> returns = new ArrayList<>();
    final Map<Stake, Long> shortfall = new LinkedHashMap<>();
    final Map<Stake, Long> withheld = new LinkedHashMap<>();

    private ReversalPlan() {}

    /** {@code held} says what a character has now, wherever it lies. */
    static ReversalPlan of(List<Movement> original, Predicate<String> exists, ToLongFunction<Stake> held) {
        List<Return> wanted = opposites(original);
        Map<Stake, Long> owed = new HashMap<>();
        for (Return back : wanted) {
            stake(back.from(), back.asset()).ifPresent(payer -> owed.merge(payer, back.quantity(), Long::sum));
            stake(back.to(), back.asset()).ifPresent(payee -> owed.merge(payee, -back.quantity(), Long::sum));
        }
        Map<Stake, Long> has = new HashMap<>();
        Set<String> fallingShort = new HashSet<>();
        owed.forEach((stake, units) -> {
            boolean isThere = exists.test(stake.character());
            long holding = isThere ? held.applyAsLong(stake) : 0;
            has.put(stake, holding);
            if (!isThere || holding < units) {
                fallingShort.add(stake.character());
            }
        });
        ReversalPlan plan = new ReversalPlan();
        if (fallingShort.isEmpty()) {
            plan.returns.addAll(wanted);
            return plan;
        }
        // Whoever was counting on a return that fails may fall short in turn.
        do {
            plan = inPart(wanted, new HashMap<>(has), fallingShort);
        } while (fallingShort.addAll(
                plan.shortfall.keySet().stream().map(Stake::character).toList()));
        return plan;
    }

    boolean isWhole() {
        return shortfall.isEmpty() && withheld.isEmpty();
    }

    /**
     * Latest first, but with refunds before trades and those before what leaves the game, so that a character is repaid
     * before it has to pay. Moves between one character's own accounts are left out.
     */
    private static List<Return> opposites(List<Movement> original) {
        Set<Stake> mailed = original.stream()
                .filter(moved -> moved.to().isMail())
                .map(moved -> new Stake(moved.to().owner(), moved.asset()))
                .collect(Collectors.toSet());
        List<Return> opposites = new ArrayList<>();
        for (Movement moved : original) {
            Optional<Stake> payer = stake(moved.to(), moved.asset());
            if (!payer.equals(stake(moved.from(), moved.asset()))) {
                opposites.add(new Return(
                        moved.to(),
                        moved.from(),
                        moved.asset(),
                        moved.quantity(),
                        payer.filter(mailed::contains).isPresent()));
            }
        }
        Collections.reverse(opposites);
        opposites.sort(Comparator.comparing((Return back) -> back.from().kind().isOfACharacter())
                .thenComparing(back -> !back.to().kind().isOfACharacter()));
        return opposites;
    }

    private static ReversalPlan inPart(List<Return> wanted, Map<Stake, Long> has, Set<String> fallingShort) {
        ReversalPlan plan = new ReversalPlan();
        for (Return back : wanted) {
            Stake payer = stake(back.from(), back.asset()).orElse(null);
            Stake payee = stake(back.to(), back.asset()).orElse(null);
            if (payee != null && fallingShort.contains(payee.character())) {
                plan.withheld.merge(payee, back.quantity(), Long::sum);
                continue;
            }
            long there = payer == null ? back.quantity() : Math.min(back.quantity(), has.getOrDefault(payer, 0L));
            if (payer != null) {
                has.merge(payer, -there, Long::sum);
                if (there < back.quantity()) {
                    plan.shortfall.merge(payer, back.quantity() - there, Long::sum);
                }
            }
            if (payee != null) {
                has.merge(payee, there, Long::sum);
            }
            if (there > 0) {
                plan.returns.add(back.times(there));
            }
        }
        return plan;
    }

    private static Optional<Stake> stake(Account account, Asset asset) {
        return account.kind().isOfACharacter() ? Optional.of(new Stake(account.owner(), asset)) : Optional.empty();
    }
}
