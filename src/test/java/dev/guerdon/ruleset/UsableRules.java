package dev.guerdon.ruleset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Monster;
import dev.guerdon.rules.values.Language;
import dev.guerdon.sheets.ChangedTables;
import java.util.List;
import java.util.function.Supplier;

/** What must hold of any rules that the loader accepts. */
public final class UsableRules {
    public static final Rules DEFAULT = DefaultRuleset.rules();

    private UsableRules() {}

    public static void checkOverrides(JsonNode overrides) {
        checkUnlessRefused(() -> RulesEdit.of(null, overrides).compileOn(DEFAULT));
    }

    /** Only the loading may refuse: a refusal of what was exported is a finding. */
    static void checkUnlessRefused(Supplier<Rules> loading) {
        Rules rules;
        try {
            rules = loading.get();
        } catch (Refusal refusal) {
            assertExplained(refusal);
            return;
        }
        ObjectNode changed = JsonNodeFactory.instance.objectNode();
        rules.document()
                .propertyStream()
                .filter(section -> !section.getValue().equals(DEFAULT.document().get(section.getKey())))
                .forEach(section -> changed.set(section.getKey(), section.getValue()));
        assertSurvivesAsAFile(changed);
        ChangedTables.roundTrips(DEFAULT.document(), changed)
                .forEach(overrides -> assertThat(Format.canonical(MergePatch.apply(changed, overrides)))
                        .as("after importing its own export, %s", overrides)
                        .isEqualTo(Format.canonical(changed)));
        if (changed.has("loot")) {
            assertEveryMonsterDrops(rules.loot());
        }
    }

    public static void assertExplained(Refusal refusal) {
        assertThat(refusal.code().status()).isIn(400, 413, 422);
        assertThat(refusal.problem(Language.ENGLISH).getDetail()).isNotBlank();
    }

    private static void assertSurvivesAsAFile(JsonNode sections) {
        for (Format format : Format.values()) {
            assertThat(Format.canonical(format.read(format.write(sections).getBytes(UTF_8))))
                    .as("after an export as %s", format)
                    .isEqualTo(Format.canonical(sections));
        }
        assertThat(RulesCheck.of(sections, sections, Rules.NONE).faults()).isEmpty();
    }

    private static void assertEveryMonsterDrops(DropTables tables) {
        SeededLuck luck = new SeededLuck(1, 0);
        for (String key : tables.rules().monsters().keySet()) {
            Monster monster = tables.rules().monsters().get(key);
            assertThat(DropTables.gold(monster, luck)).isBetween(monster.minGold(), monster.maxGold());
            List<Drop> drops = TestRules.drops(tables, key, luck);
            assertThat(drops).hasSizeLessThanOrEqualTo(DropTables.MAX_DROPS).allMatch(drop -> drop.quantity() > 0);
        }
    }
}
