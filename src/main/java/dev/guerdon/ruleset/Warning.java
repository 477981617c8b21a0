package dev.guerdon.ruleset;

import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Something to know before publishing a change, which does not make it invalid. */
record Warning(String code, String pointer, Phrase text) {
    static List<Warning> about(Rules before, Rules after) {
        return Stream.of(OfferWarnings.of(after), RemovedKeys.between(before, after), removedCounters(before, after))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Warning> removedCounters(Rules before, Rules after) {
        Map<String, String> kept = countersOf(after);
        return countersOf(before).entrySet().stream()
                .filter(counter -> !kept.containsKey(counter.getKey()))
                .map(counter -> new Warning(
                        "pityCounterRemoved",
                        counter.getValue(),
                        Phrase.of("rules.pityCounterRemoved", counter.getKey())))
                .toList();
    }

    private static Map<String, String> countersOf(Rules rules) {
        return rules.loot() == null ? Map.of() : rules.loot().rules().pityCounters();
    }

    static List<RuleWarning> worded(List<Warning> warnings, Language language) {
        return warnings.stream()
                .map(warning -> new RuleWarning(warning.code, warning.pointer, Wording.in(language, warning.text)))
                .toList();
    }
}
