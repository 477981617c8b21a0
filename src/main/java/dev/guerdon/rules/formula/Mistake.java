package dev.guerdon.rules.formula;

import dev.guerdon.rules.values.Phrase;

/** Ends the reading or the calculation of a formula. The phrase completes a sentence about that formula. */
final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Phrase phrase;

    Mistake(Phrase phrase) {
        super(phrase.key(), null, false, false);
        this.phrase = phrase;
    }

    static Mistake at(int column, Phrase what) {
        return new Mistake(Phrase.of("formulas.atColumn", what, column));
    }
}
