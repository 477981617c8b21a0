package dev.guerdon.simulation.impact;

import dev.guerdon.contract.model.ImpactWarning;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Language;
import dev.guerdon.views.Sentences;
import java.util.List;

/** Something in a draft that its designer may not have meant. */
record DraftWarning(Kind kind, String pointer, List<?> facts) {
    private static final Sentences<Kind> SENTENCES = new Sentences<>("impact", Kind.class);

    /** Gravest first. */
    enum Kind {
        SECTION_REMOVED,
        RACE_OVERTAKES,
        FLOOR_HIDES_GAP,
        /** The same warning in other words, since a new race has no earlier figure of its own. */
        FLOOR_HIDES_GAP_OF_NEW_RACE,
        BOUNTY_NEVER_TAKEN,
        NOT_CALCULATED,
        CHANGE_NOT_MEASURED,
        ITEM_NO_LONGER_DROPS,
        CHANCE_MOVES_TENFOLD
    }

    static DraftWarning of(String pointer, Incalculable failure) {
        return new DraftWarning(Kind.NOT_CALCULATED, pointer, List.of(Wording.summary(failure.reason())));
    }

    ImpactWarning in(Language language) {
        Kind code = kind == Kind.FLOOR_HIDES_GAP_OF_NEW_RACE ? Kind.FLOOR_HIDES_GAP : kind;
        return new ImpactWarning(EnumNames.camelCase(code), pointer, SENTENCES.say(language, kind, facts));
    }
}
