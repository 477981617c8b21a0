package dev.guerdon.ruleset;

/** Which ruleset each realm uses, which is the one that its game keys may read. Realms implement it. */
public interface RealmRulesets {
    boolean uses(String realm, String rulesetName);
}
