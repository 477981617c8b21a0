package dev.guerdon.ruleset;

import dev.guerdon.access.Caller;
import dev.guerdon.access.Role;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** What it means for a caller that a ruleset is marked so that only admins publish it. */
final class Protection {
    private static final Phrase WARNING = Phrase.of("rulesets.onlyAdminsPublish");

    private Protection() {}

    /** Call it with the ruleset locked, so that a mark which has just been set is seen. */
    static void requireMayPublish(Caller author, RulesetEntity head) {
        if (head.onlyAdminsPublish && author.role() != Role.ADMIN) {
            throw author.refusalTo(Phrase.of("access.publishProtected", head.name));
        }
    }

    /** A designer may still check a change, and is then warned that publishing it would be refused. */
    static List<Warning> addWarning(List<Warning> others, Caller author, boolean onlyAdminsPublish) {
        if (!onlyAdminsPublish || author.role() != Role.DESIGNER) {
            return others;
        }
        return Stream.concat(Stream.of(new Warning("onlyAdminsPublish", "", WARNING)), others.stream())
                .toList();
    }
}
