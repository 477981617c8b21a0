package dev.guerdon.live.ledger;

import org.jspecify.annotations.Nullable;

/**
 * Why something moved, as its ledger entry records it.
 *
 * @param reference the kill, vote, order or bounty that the movement belongs to
 * @param ruleset the version whose terms the movement follows
 * @param fellFor the character that a drop fell for. On the ground it has no owner, but stays in that history
 */
public record Cause(
        String name,
        @Nullable String reference,
        String ruleset,
        @Nullable String fellFor) {
    public Cause about(String id) {
        return about(id, ruleset);
    }

    /** For something that keeps the terms of the version that it began under. */
    public Cause about(String id, String rulesetOfTerms) {
        return new Cause(name, id, rulesetOfTerms, fellFor);
    }

    public Cause fallenFor(String character) {
        return new Cause(name, reference, ruleset, character);
    }
}
