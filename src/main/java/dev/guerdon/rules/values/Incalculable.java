package dev.guerdon.rules.values;

/** Thrown when valid rules have no answer for these values. Nothing can be paid or shown in its place. */
public final class Incalculable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        FORMULA_FAILED,
        TOO_MANY_STATES
    }

    private final Kind kind;
    private final transient Phrase reason;

    public Incalculable(Kind kind, Phrase reason) {
        super(reason.key(), null, false, false);
        this.kind = kind;
        this.reason = reason;
    }

    public Kind kind() {
        return kind;
    }

    public Phrase reason() {
        return reason;
    }
}
