package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;

/** Why a cell cannot be read. The detail completes a sentence that begins with the cell's text. */
final class BadCell extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Fault.Kind kind;
    private final transient Phrase detail;

    BadCell(Fault.Kind kind, Phrase detail) {
        super(detail.key(), null, false, false);
        this.kind = kind;
        this.detail = detail;
    }

    /** The faults are those of the cell's value, so one that has a pointer is in an entry of a list. */
    static void throwFirst(List<Fault> faults) {
        if (!faults.isEmpty()) {
            Fault first = faults.get(0);
            throw new BadCell(
                    first.kind(),
                    first.pointer().isEmpty() ? first.detail() : Phrase.of("sheets.badEntry", first.detail()));
        }
    }

    Fault.Kind kind() {
        return kind;
    }

    Phrase detail() {
        return detail;
    }
}
