package dev.guerdon.ruleset;

import dev.guerdon.contract.model.RuleWarning;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.util.List;

/** Something to know before publishing a change, which does not make it invalid. */
record Warning(String code, String pointer, Phrase text) {
    static List<RuleWarning> worded(List<Warning> warnings, Language language) {
        return warnings.stream()
                .map(warning -> new RuleWarning(warning.code, warning.pointer, Wording.in(language, warning.text)))
                .toList();
    }
}
