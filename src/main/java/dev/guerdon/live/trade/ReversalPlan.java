package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Movement;
import dev.guerdon.rules.values.Amounts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * Works out how to undo a transaction. If each movement can simply be made in reverse, that is the plan. Otherwise only
 * what each account gained or lost in all counts. A character falls short if it no longer has its gain, or has been
 * erased. Nothing is returned to such a character, so whoever would have returned it keeps it.
 */
final class ReversalPlan {
    /** An amount to move back. */
    record Return(Account from, Account to, Asset asset, long quantity) {}

    /** What one character, source or sink has of one asset. All a character's accounts count as one. */
    record Stake(Account account, Asset asset) {
        static Stake of(Account account, Asset asset) {
            return new Stake(account.holder(), asset);
        }

        boolean isOfACharacter() {
            return account.kind().isOfACharacter();
        }

        String character() {
            return account.owner();
        }
    }

    final List<Return> returns = new ArrayList<>();
    final Map<Stake, Long> shortfall = new LinkedHashMap<>();
    final Map<Stake, Long> withheld = new LinkedHashMap<>();

    private final Predicate<String> exists;
    private final ToLongFunction<Stake> held;

    /** {@code held} says what a character that exists has now, wherever it lies. */
    ReversalPlan(List<Movement> original, Predicate<String> exists, ToLongFunction<Stake> held) {
        this.exists = exists;
        this.held = held;
        List<Return> opposites = new ArrayList<>();
        for (Movement moved : original) {
            if (!moved.from().holder().equals(moved.to().holder())) {
                opposites.add(new Return(moved.to().holder(), moved.from().holder(), moved.asset(), moved.quantity()));
            }
        }
        Collections.reverse(opposites);
        if (canAllBeMade(opposites)) {
            returns.addAll(opposites);
        } else {
            settle(gains(opposites));
        }
    }

    boolean isWhole() {
        return shortfall.isEmpty() && withheld.isEmpty();
    }

    /** A sink never runs out. */
    private long has(Stake stake) {
        return !stake.isOfACharacter() ? Amounts.MAX : exists.test(stake.character()) ? held.applyAsLong(stake) : 0;
    }

    private boolean isErased(Stake stake) {
        return stake.isOfACharacter() && !exists.test(stake.character());
    }

    private boolean canAllBeMade(List<Return> opposites) {
        Map<Stake, Long> left = new HashMap<>();
        for (Return back : opposites) {
            Stake payer = new Stake(back.from(), back.asset());
            Stake payee = new Stake(back.to(), back.asset());
            long units = left.computeIfAbsent(payer, this::has);
            if (isErased(payee) || units < back.quantity()) {
                return false;
            }
            left.put(payer, units - back.quantity());
            left.put(payee, left.computeIfAbsent(payee, this::has) + back.quantity());
        }
        return true;
    }

    /** Negative for a loss. Characters come first, so that they are the first to repay and to be repaid. */
    private static Map<Stake, Long> gains(List<Return> opposites) {
        Map<Stake, Long> gains = new LinkedHashMap<>();
        for (boolean ofCharacters : List.of(true, false)) {
            for (Return back : opposites) {
                if (back.from().kind().isOfACharacter() == ofCharacters) {
                    gains.merge(new Stake(back.from(), back.asset()), back.quantity(), Long::sum);
                }
                if (back.to().kind().isOfACharacter() == ofCharacters) {
                    gains.merge(new Stake(back.to(), back.asset()), -back.quantity(), Long::sum);
                }
            }
        }
        gains.values().removeIf(gain -> gain == 0);
        return gains;
    }

    private void settle(Map<Stake, Long> gains) {
        Map<Asset, Map<Account, Long>> canRepay = new HashMap<>();
        gains.forEach((stake, gain) -> {
            if (gain > 0) {
                long there = Math.min(gain, has(stake));
                canRepay.computeIfAbsent(stake.asset(), first -> new LinkedHashMap<>())
                        .put(stake.account(), there);
                if (there < gain) {
                    shortfall.put(stake, gain - there);
                }
            }
        });
        Set<Account> fallingShort =
                shortfall.keySet().stream().map(Stake::account).collect(Collectors.toSet());
        gains.forEach((stake, gain) -> {
            if (gain < 0 && (isErased(stake) || fallingShort.contains(stake.account()))) {
                withheld.put(stake, -gain);
            } else if (gain < 0) {
                repay(stake, -gain, requireNonNull(canRepay.get(stake.asset())));
            }
        });
    }

    private void repay(Stake payee, long loss, Map<Account, Long> payers) {
        long owed = loss;
        for (Map.Entry<Account, Long> payer : payers.entrySet()) {
            long paid = Math.min(owed, payer.getValue());
            if (paid > 0 && (payee.isOfACharacter() || payer.getKey().kind().isOfACharacter())) {
                returns.add(new Return(payer.getKey(), payee.account(), payee.asset(), paid));
                payer.setValue(payer.getValue() - paid);
                owed -= paid;
            }
        }
    }
}
