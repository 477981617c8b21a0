package dev.guerdon.platform.problem;

import dev.guerdon.contract.model.FaultGroup;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fault that many rows share. Its pointer has {@code *} for the key of a row. */
public record RepeatedFault(String pointer, Fault.Kind kind, long count, Phrase sentence) {
    /** Null if there are none, which leaves the field out of the answer. */
    public static @Nullable List<FaultGroup> worded(List<RepeatedFault> faults, Language language) {
        return faults.isEmpty()
                ? null
                : faults.stream()
                        .map(fault -> new FaultGroup(
                                fault.pointer,
                                EnumNames.camelCase(fault.kind),
                                fault.count,
                                Wording.in(language, fault.sentence)))
                        .toList();
    }
}
