package dev.guerdon.ruleset;

import io.smallrye.mutiny.Uni;
import java.util.List;

/**
 * Tells which realms use which ruleset. It is an interface because this package may not depend on {@code live.realm},
 * which implements it.
 */
public interface RealmRulesets {
    /** A realm's game keys may read the ruleset that it uses. */
    boolean uses(String realm, String rulesetName);

    /**
     * The sorted ids of the realms that follow the ruleset's latest version, apart from sandboxes. It includes what
     * another instance has just changed, unless the database is down.
     */
    Uni<List<String>> liveFollowersOf(String rulesetName);
}
