package dev.guerdon.ruleset;

import static dev.guerdon.testing.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.PityCounts;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.xp.XpRules;
import java.util.List;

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

    /** Whole rules, with nothing of the default ones. */
    public static Rules of(String rules, Object... holes) {
        return RulesEdit.of(json(rules, holes), null).compileOn(Rules.NONE);
    }

    /** Each fault of these whole rules, as its pointer and then its words. */
    public static List<String> faultsOf(String rules, Object... holes) {
        JsonNode document = json(rules, holes);
        return RulesCheck.of(document, document, Rules.NONE).faults().stream()
                .map(fault -> fault.pointer() + " " + Wording.in(Language.ENGLISH, fault.detail()))
                .toList();
    }

    /** The drops of a kill at level 1, from this luck alone. */
    public static List<Drop> drops(DropTables tables, String monster, Luck luck) {
        KillLuck forDropsOnly = new KillLuck(0, (seed, stream) -> stream == 1 ? luck : bound -> 0);
        return tables.ofMonster(monster, Circumstances.PLAIN)
                .spoils(forDropsOnly, PityCounts.fresh())
                .drops();
    }

    public static DropTables loot(String overrides, Object... holes) {
        return with("{loot: " + overrides + "}", holes).loot();
    }
}
