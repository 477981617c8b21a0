package dev.guerdon.rules.progression;

import dev.guerdon.rules.formula.Formula;
import dev.guerdon.rules.formula.Lookups;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Phrase;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Named steps that come to an amount of XP. */
public record Award(
        String key,
        Track track,
        boolean onKill,
        SortedMap<String, Fraction> inputs,
        List<Step> steps,
        Lookups lookups) {
    /** The names that every step may read. */
    static final List<String> GIVEN_NAMES = List.of("level", "partySize", "partyLevels");

    /** {@code sources} has, for each name that the formula reads, the number of the step that it is, or else -1. */
    public record Step(String name, Formula formula, List<Integer> sources) {}

    /** All that an award depends on. An input that is left out has its default. */
    public record Occasion(
            int level,
            int partySize,
            int partyLevels,
            @Nullable Prey monster,
            Map<String, Fraction> inputs,
            Boost boost) {
        /** In a party whose members are all of this level. */
        public static Occasion at(int level, int partySize, @Nullable Prey monster, Boost boost) {
            return new Occasion(level, partySize, level * partySize, monster, Map.of(), boost);
        }

        public Occasion withInputs(Map<String, Fraction> given) {
            return new Occasion(level, partySize, partyLevels, monster, given, boost);
        }
    }

    /** {@code values} are in the order of the formula's names. */
    public record Worked(Step step, List<Fraction> values, Fraction result) {}

    /** {@code boosted} is the last step times the modifiers. Rounded down, and at least 0, it is the {@code amount}. */
    public record Result(Award award, Occasion occasion, List<Worked> steps, Fraction boosted, long amount) {}

    public boolean readsMonster() {
        return steps.stream().anyMatch(step -> !step.formula().monsterValues().isEmpty());
    }

    /** Whether the monster has every number that a step reads. */
    public boolean canRead(Prey monster) {
        return steps.stream()
                .flatMap(step -> step.formula().names().stream())
                .allMatch(name -> !name.startsWith(Formula.OF_MONSTER) || monster.has(name));
    }

    /** Throws {@link Incalculable} if a step has no result. */
    public Result calculate(Occasion occasion, Work work) {
        Worked[] worked = new Worked[steps.size()];
        for (int number = 0; number < worked.length; number++) {
            Step step = steps.get(number);
            Fraction[] values = new Fraction[step.sources().size()];
            for (int slot = 0; slot < values.length; slot++) {
                int source = step.sources().get(slot);
                values[slot] = source >= 0 ? worked[source].result() : given(step.formula(), slot, occasion);
            }
            worked[number] =
                    new Worked(step, Arrays.asList(values), step.formula().calculate(values, lookups, work));
        }
        Worked last = worked[worked.length - 1];
        Fraction boosted = last.result().times(occasion.boost().xp());
        if (Amounts.isPastLimit(boosted)) {
            Formula formula = last.step().formula();
            throw formula.failure(formula.with(
                    last.values().toArray(Fraction[]::new), Phrase.of("levels.amountTooLarge", Amounts.MAX)));
        }
        long amount = boosted.signum() < 0 ? 0 : boosted.round(RoundingMode.FLOOR);
        return new Result(this, occasion, Arrays.asList(worked), boosted, amount);
    }

    /** For one of many calculations. {@code spend} is told of the work that it took, and may throw. */
    public long amount(Occasion occasion, LongConsumer spend) {
        Work work = new Work(Work.OF_ONE_PAYMENT);
        long amount = calculate(occasion, work).amount();
        spend.accept(work.spent());
        return amount;
    }

    private Fraction given(Formula formula, int slot, Occasion occasion) {
        String name = formula.names().get(slot);
        return switch (name) {
            case "level" -> Fraction.of(occasion.level());
            case "partySize" -> Fraction.of(occasion.partySize());
            case "partyLevels" -> Fraction.of(occasion.partyLevels());
            default -> {
                Fraction input = inputs.isEmpty() ? null : inputs.get(name);
                yield input != null
                        ? occasion.inputs().getOrDefault(name, input)
                        : Prey.read(occasion.monster(), name, formula);
            }
        };
    }
}
