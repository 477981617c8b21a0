package dev.guerdon.ruleset;

import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** Something to know before publishing a change, which does not make it invalid. */
record Warning(String code, String pointer, Phrase text) {
    static List<Warning> about(Rules before, Rules after) {
        return Stream.concat(OfferWarnings.of(after).stream(), RemovedKeys.between(before, after).stream())
                .toList();
    }

    static List<RuleWarning> worded(List<Warning> warnings, Language language) {
        return warnings.stream()
                .map(warning -> new RuleWarning(warning.code, warning.pointer, Wording.in(language, warning.text)))
                .toList();
    }
}
