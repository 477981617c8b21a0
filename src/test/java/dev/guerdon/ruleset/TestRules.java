package dev.guerdon.ruleset;

import static dev.guerdon.testing.Json.json;

import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.xp.XpRules;

/** The default ruleset with overrides, validated as a draft is. */
public final class TestRules {
    private static final Rules DEFAULT = DefaultRuleset.rules();

    private TestRules() {}

    public static Rules with(String overrides, Object... holes) {
        return RulesEdit.of(null, json(overrides, holes)).compileOn(DEFAULT);
    }

    public static XpRules xp(String overrides, Object... holes) {
        return with("{xp: " + overrides + "}", holes).xp();
    }

    public static DropTables loot(String overrides, Object... holes) {
        return with("{loot: " + overrides + "}", holes).loot();
    }
}
