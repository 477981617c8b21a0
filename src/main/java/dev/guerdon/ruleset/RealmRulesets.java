package dev.guerdon.ruleset;

/**
 * Tells which ruleset a realm uses, since the realm's game keys may read that ruleset. It is an interface because this
 * package may not depend on {@code live.realm}, which implements it.
 */
public interface RealmRulesets {
    boolean uses(String realm, String rulesetName);
}
