package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;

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

    Fault.Kind kind() {
        return kind;
    }

    Phrase detail() {
        return detail;
    }
}
