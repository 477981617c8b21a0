package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Amounts;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A set of changes that together would make a hero accept a bounty. A null field needs no change. Each hint is checked
 * against the real decision rule before it is given.
 */
public record Hint(
        @Nullable Long reward,
        @Nullable Integer buyPotions,
        @Nullable Integer findPotions,
        @Nullable Integer innWithin,
        @Nullable Integer moreHeroes) {
    private static final int MOST_HEROES_ASKED_FOR = 5;

    /**
     * One hint for each remedy that is enough alone. If there is none, one hint with a small combination that is
     * enough.
     */
    static List<Hint> all(BountyRules rules, Hero hero, Offer offer, int potionsAffordable) {
        Search search = new Search(rules, hero, offer, potionsAffordable);
        if (Readiness.dares(rules.readiness(), hero, offer)) {
            return search.with(0, 0, null).stream().toList();
        }
        int potionRoom = Math.max(0, rules.readiness().potionsCounted() - hero.potions());
        List<Hint> hints = Stream.of(
                        first(IntStream.rangeClosed(1, potionRoom), potions -> search.with(potions, 0, null)),
                        search.withNearerInn(0, 0),
                        first(IntStream.rangeClosed(1, MOST_HEROES_ASKED_FOR), heroes -> search.with(0, heroes, null)))
                .flatMap(Optional::stream)
                .toList();
        return !hints.isEmpty()
                ? hints
                : first(
                                IntStream.rangeClosed(0, MOST_HEROES_ASKED_FOR),
                                heroes -> first(
                                                IntStream.rangeClosed(0, potionRoom),
                                                potions -> search.with(potions, heroes, null))
                                        .or(() -> search.withNearerInn(potionRoom, heroes)))
                        .stream()
                        .toList();
    }

    private static Optional<Hint> first(IntStream amounts, IntFunction<Optional<Hint>> attempt) {
        return amounts.mapToObj(attempt).flatMap(Optional::stream).findFirst();
    }

    /** The number of potions to buy if that is the whole hint, and otherwise 0. */
    int potionsAlone() {
        return buyPotions != null && equals(new Hint(null, buyPotions, null, null, null)) ? buyPotions : 0;
    }

    private record Search(BountyRules rules, Hero hero, Offer offer, int potionsAffordable) {
        /**
         * A hint with these changes, plus the smallest raise of the reward if one is needed. Empty if no raise is
         * enough.
         */
        Optional<Hint> with(int potions, int heroes, @Nullable Integer innWithin) {
            Hero better = hero.with(hero.potions() + potions, hero.mind());
            double haven = innWithin == null ? offer.havenDistance() : innWithin;
            long mostRaises = offer.raiseStep() == 0 ? 0 : (Amounts.MAX - offer.reward()) / offer.raiseStep();
            int bought = Math.min(potions, potionsAffordable);
            return least(
                            mostRaises,
                            raises -> Judgement.wouldAccept(
                                    rules,
                                    better,
                                    offer.with(
                                            offer.reward() + raises * offer.raiseStep(),
                                            offer.holders() + heroes,
                                            haven)))
                    .map(raises -> new Hint(
                            raises == 0 ? null : offer.reward() + raises * offer.raiseStep(),
                            ifAny(bought),
                            ifAny(potions - bought),
                            innWithin,
                            ifAny(heroes)));
        }

        /** A hint with the greatest distance to an inn at which the hero would accept. */
        Optional<Hint> withNearerInn(int potions, int heroes) {
            int farthest = (int) Math.ceil(offer.havenDistance()) - 1;
            Hero better = hero.with(hero.potions() + potions, hero.mind());
            return farthest < 0
                    ? Optional.empty()
                    : least(
                                    farthest,
                                    nearer -> Readiness.dares(
                                            rules.readiness(),
                                            better,
                                            offer.with(offer.reward(), offer.holders() + heroes, (double)
                                                    (farthest - nearer))))
                            .flatMap(nearer -> with(potions, heroes, (int) (farthest - nearer)));
        }

        private static @Nullable Integer ifAny(int count) {
            return count == 0 ? null : count;
        }

        /**
         * Binary search for the least value from 0 to {@code most} that passes. The test must also pass for all larger
         * values.
         */
        private static Optional<Long> least(long most, LongPredicate enough) {
            if (!enough.test(most)) {
                return Optional.empty();
            }
            long low = 0;
            long high = most;
            while (low < high) {
                long middle = low + (high - low) / 2;
                if (enough.test(middle)) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            return Optional.of(low);
        }
    }
}
