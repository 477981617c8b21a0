package dev.guerdon.rules.formula;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A formula that has been read. Whether its names mean anything depends on where it is used. */
public final class Formula {
    /** What a name begins with if it reads one of a monster's numbers. */
    public static final String OF_MONSTER = "monster.";

    /** A name, and the column at which it starts. The first column is 1. */
    public record Mention(String name, int column) {}

    private final String place;
    private final String text;
    private final Term root;
    private final List<String> names;
    private final List<Mention> mentions;
    private final List<Mention> lookupMentions;

    Formula(String place, String text, Term root, List<String> names, List<Mention> mentions, List<Mention> lookups) {
        this.place = place;
        this.text = text;
        this.root = root;
        this.names = List.copyOf(names);
        this.mentions = List.copyOf(mentions);
        this.lookupMentions = List.copyOf(lookups);
    }

    /** {@code place} is its JSON pointer in the whole ruleset, which every fault and failure gives. */
    public static Checked<Formula> read(String place, String text, Work work) {
        try {
            return Checked.accept(FormulaReader.read(place, text, work));
        } catch (Mistake mistake) {
            return new Checked.Refused<>(List.of(new Fault(place, Fault.Kind.BAD_FORMAT, mistake.phrase)));
        }
    }

    /** Whether a formula could read a step or an input of this name. */
    public static boolean isName(String name) {
        return !name.isEmpty()
                && !Character.isDigit(name.charAt(0))
                && name.chars().allMatch(letter -> Character.isLetterOrDigit(letter) || letter == '_');
    }

    public Formula at(String newPlace) {
        return new Formula(newPlace, text, root, names, mentions, lookupMentions);
    }

    public String place() {
        return place;
    }

    public String text() {
        return text;
    }

    /** The names that it reads, each once, in the order that {@link #calculate} takes their values. */
    public List<String> names() {
        return names;
    }

    /** The monster's numbers that it reads, each once, and without {@link #OF_MONSTER}. */
    public List<Mention> monsterValues() {
        return firstMentions()
                .filter(mention -> mention.name().startsWith(OF_MONSTER))
                .map(mention -> new Mention(mention.name().substring(OF_MONSTER.length()), mention.column()))
                .toList();
    }

    private Stream<Mention> firstMentions() {
        Set<String> seen = new HashSet<>();
        return mentions.stream().filter(mention -> seen.add(mention.name()));
    }

    /** {@code known} has {@code monster.*} if a monster may be read. Whether it has those numbers is not checked here. */
    public List<Fault> unknownNames(List<String> known) {
        boolean hasMonster = known.contains(OF_MONSTER + "*");
        return unknown(firstMentions()
                .filter(mention -> !known.contains(mention.name())
                        && !(hasMonster && mention.name().startsWith(OF_MONSTER)))
                .map(mention -> Phrase.of(
                        "formulas.unknownName",
                        mention.name(),
                        mention.column(),
                        new Phrase.Nearest(mention.name(), known),
                        known)));
    }

    public List<Fault> unknownLookups(Lookups lookups) {
        Set<String> known = lookups.byName().keySet();
        return unknown(lookupMentions.stream()
                .filter(mention -> !known.contains(mention.name()))
                .map(mention -> Phrase.of(
                        "formulas.unknownLookup",
                        mention.name(),
                        mention.column(),
                        new Phrase.Nearest(mention.name(), known),
                        known.isEmpty()
                                ? ""
                                : Phrase.of(
                                        "formulas.knownLookups",
                                        known.stream().limit(10).toList()))));
    }

    private List<Fault> unknown(Stream<Phrase> details) {
        return details.limit(3)
                .map(detail -> new Fault(place, Fault.Kind.UNKNOWN_VALUE, detail))
                .toList();
    }

    /** Throws {@link Incalculable} if it has no result for these values, or the work runs out. */
    public Fraction calculate(Fraction[] values, Lookups lookups, Work work) {
        return tryToCalculate(values, lookups, work)
                .orThrow(faults -> failure(faults.get(0).detail()));
    }

    /** As {@link #calculate}, for a formula whose values are all known at publishing. */
    public Checked<Fraction> tryToCalculate(Fraction[] values, Lookups lookups, Work work) {
        try {
            work.spend(1L + values.length);
            return Checked.accept(new Evaluation(values, lookups, work).of(root));
        } catch (Mistake mistake) {
            return Checked.refuse(place, with(values, mistake.phrase));
        }
    }

    /** Adds the values to what went wrong. */
    public Phrase with(Fraction[] values, Phrase what) {
        List<Phrase> given = IntStream.range(0, values.length)
                .mapToObj(slot -> Phrase.of("formulas.value", names.get(slot), values[slot]))
                .toList();
        return given.isEmpty() ? what : Phrase.of("formulas.withValues", what, given);
    }

    public Incalculable failure(Phrase what) {
        return new Incalculable(Incalculable.Kind.FORMULA_FAILED, Phrase.of("formulas.failed", text, what, place));
    }

    /** The text with each value in place of its name. */
    public String filledIn(Map<String, BigDecimal> values) {
        StringBuilder filled = new StringBuilder(2 * text.length());
        int done = 0;
        for (Mention mention : mentions) {
            BigDecimal value = requireNonNull(values.get(mention.name()));
            String shown = value.toPlainString();
            filled.append(text, done, mention.column() - 1).append(value.signum() < 0 ? "(" + shown + ")" : shown);
            done = mention.column() - 1 + mention.name().length();
        }
        return filled.append(text, done, text.length()).toString();
    }
}
