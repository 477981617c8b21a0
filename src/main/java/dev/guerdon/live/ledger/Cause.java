package dev.guerdon.live.ledger;

import org.jspecify.annotations.Nullable;

/**
 * Why something moved, as its ledger entry records it.
 *
 * @param reference the id of the kill, vote, order, bounty or item that the movement belongs to
 * @param ruleset the ruleset version whose terms the movement follows
 * @param fellFor the character that a ground item dropped for. It has no owner, but shows in that character's history
 */
public record Cause(
        String name,
        @Nullable String reference,
        String ruleset,
        @Nullable String fellFor) {
    public Cause about(String id) {
        return about(id, ruleset);
    }

    /** For a vote, forge order or bounty, which keeps the terms of the ruleset version that it began under. */
    public Cause about(String id, String rulesetOfTerms) {
        return new Cause(name, id, rulesetOfTerms, fellFor);
    }

    public Cause fallenFor(String character) {
        return new Cause(name, reference, ruleset, character);
    }
}
