package dev.guerdon.ruleset;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.XpRules;
import org.jspecify.annotations.Nullable;

/**
 * The rules that an answer is computed from: a published version or, if {@code draft}, a version with overrides.
 * {@code inComparison} marks the rules of a request's {@code compareTo}, so that error messages can say so.
 */
public record Ruleset(String ref, boolean draft, Rules rules, boolean inComparison) {
    Ruleset(String ref, boolean draft, Rules rules) {
        this(ref, draft, rules, false);
    }

    Ruleset compared() {
        return new Ruleset(ref, draft, rules, true);
    }

    public XpRules xp() {
        return present(rules.xp(), "xp");
    }

    public LootRules loot() {
        return dropTables().rules();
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
        Phrase rules = draft ? Phrase.of("rulesets.draft", ref) : Phrase.of("rulesets.version", ref);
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
