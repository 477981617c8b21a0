package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.packaged.PackagedFiles;
import java.time.Clock;

/** Gives a new database {@code default@1}, from the data files under {@code rulesets/default}. */
public final class DefaultRuleset {
    private static final JsonNode DOCUMENT = read("xp", "loot", "bounties");

    private DefaultRuleset() {}

    private static JsonNode read(String... sections) {
        ObjectNode document = JsonNodeFactory.instance.objectNode();
        for (String section : sections) {
            document.set(section, Format.YAML.read(PackagedFiles.read("rulesets/default/" + section + ".yaml")));
        }
        return document;
    }

    public static Rules rules() {
        return RulesEdit.ofFile(DOCUMENT).compileOn(Rules.NONE);
    }

    static void storeIfAbsent(Clock clock) {
        Transaction.MAINTENANCE.run(() -> {
            if (RulesetEntity.lock(RulesetRef.DEFAULT_NAME).isEmpty()) {
                RulesetEntity head = new RulesetEntity(RulesetRef.DEFAULT_NAME, true);
                head.persist();
                new VersionEntity(Version.of(head, rules(), "guerdon", "The default rules", clock.instant())).persist();
            }
        });
    }
}
