package dev.guerdon.ruleset;

import dev.guerdon.access.Caller;
import dev.guerdon.access.Role;
import dev.guerdon.contract.model.RuleWarning;
import java.util.List;
import java.util.stream.Stream;

/** What it means for a caller that a ruleset is marked so that only admins publish it. */
final class Protection {
    private static final String WARNING = "Only an admin may publish this ruleset.";

    private Protection() {}

    /** Call it with the ruleset locked, so that a mark which has just been set is seen. */
    static void requireMayPublish(Caller author, RulesetEntity head) {
        if (head.onlyAdminsPublish && author.role() != Role.ADMIN) {
            throw author.refusalTo("publish the ruleset " + head.name + ", which only admins publish");
        }
    }

    /** A designer may still check a change, and is then warned that publishing it would be refused. */
    static List<RuleWarning> addWarning(List<RuleWarning> others, Caller author, boolean onlyAdminsPublish) {
        if (!onlyAdminsPublish || author.role() != Role.DESIGNER) {
            return others;
        }
        return Stream.concat(Stream.of(new RuleWarning("onlyAdminsPublish", "", WARNING)), others.stream())
                .toList();
    }
}
