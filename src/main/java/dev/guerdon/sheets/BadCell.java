package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;

/** Why a cell cannot be read. The message completes a sentence that begins with the cell's text. */
final class BadCell extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Fault.Kind kind;

    BadCell(Fault.Kind kind, String detail) {
        super(detail, null, false, false);
        this.kind = kind;
    }

    Fault.Kind kind() {
        return kind;
    }
}
