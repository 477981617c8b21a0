package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Amounts;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes that, all together, make a hero accept. Each hint is tried on the real decision before it is given. */
public record Hint(
        @Nullable Long reward,
        @Nullable Integer buyPotions,
        @Nullable Integer findPotions,
        @Nullable Integer innWithin,
        @Nullable Integer moreHeroes) {
    private static final int MOST_HEROES_ASKED_FOR = 5;

    /** One hint for each remedy that is enough alone. If none is, the fewest that are enough together. */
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

    /** Potions that the hero can go and buy by itself, with nothing else needed. */
    int potionsAlone() {
        return buyPotions != null && equals(new Hint(null, buyPotions, null, null, null)) ? buyPotions : 0;
    }

    private record Search(BountyRules rules, Hero hero, Offer offer, int potionsAffordable) {
        /** These changes and, if it takes that too, the least reward that raises can reach. */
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

        /** The farthest inn that would do. */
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

        /** By halving, for a test that stays true once it is. */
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
