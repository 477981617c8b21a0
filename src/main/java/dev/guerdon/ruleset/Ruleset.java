package dev.guerdon.ruleset;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.progression.ProgressionRules;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.XpRules;
import org.jspecify.annotations.Nullable;

/**
 * The rules that an answer is computed from: a published version or a draft, which is a version with overrides.
 * {@code inComparison} marks the rules of a request's {@code compareTo}, so that error messages can say so.
 */
public record Ruleset(String ref, @Nullable String overridesHash, Rules rules, boolean inComparison) {
    /** The most values that release 1.0.0 allowed in a ruleset. */
    private static final int FIRST_RELEASES_LIMIT = 150_000;

    Ruleset compared() {
        return new Ruleset(ref, overridesHash, rules, true);
    }

    public boolean draft() {
        return overridesHash != null;
    }

    /**
     * Text that differs between any two sets of rules that differ. It is the whole document, as in release 1.0.0, unless
     * that is too long to write out for every request.
     */
    public String identity() {
        return rules.size() <= FIRST_RELEASES_LIMIT ? rules.document().toString() : ref + " " + overridesHash;
    }

    public XpRules xp() {
        return present(rules.xp(), "xp");
    }

    /** Empty if the rules have no such section. */
    public ProgressionRules progression() {
        return rules.progression();
    }

    public LootRules loot() {
        return dropTables().rules();
    }

    public boolean hasOwnCurrencies() {
        return rules.loot() != null && loot().hasOwnCurrencies();
    }

    public DropTables dropTables() {
        return present(rules.loot(), "loot");
    }

    public BountyRules bounties() {
        return present(rules.bounties(), "bounties");
    }

    public void requireSection(String name) {
        present(rules.document().get(name), name);
    }

    /** Names these rules in an error message. */
    public Phrase describe() {
        Phrase rules = draft() ? Phrase.of("rulesets.draft", ref) : Phrase.of("rulesets.version", ref);
        return inComparison ? Phrase.of("rulesets.compared", rules) : rules;
    }

    private <T> T present(@Nullable T section, String name) {
        if (section == null) {
            throw new Refusal(
                    ErrorCode.SECTION_MISSING, Phrase.of("rulesets.sectionMissing", Phrase.label(name), describe()));
        }
        return section;
    }
}
