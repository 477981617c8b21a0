package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;

/** The French back office's names, which an imported file may use in place of ours. */
final class FrenchNames {
    private static final Map<String, String> XP_FIELDS = Map.of(
            "points_action_reference", "referenceActionPoints",
            "gain_minimum", "minimumGain",
            "perte_mort", "deathLoss",
            "perte_mort_par_niveau", "deathLossPerLevel",
            "bonus_tour_plan_adverse", "enemyPlaneTurnBonus",
            "gain_objet", "objectGain",
            "gain_objet_destruction", "objectDestructionGain");
    private static final Map<String, String> SOURCES = Map.of("soigner", "heal", "sprinter", "sprint", "tour", "turn");
    private static final Map<String, String> RACE_FIELDS = Map.of("puissance_xp", "xpValuePercent");

    private FrenchNames() {}

    /** A field given under both names keeps its French one, which validation then refuses. */
    static JsonNode translate(JsonNode file) {
        JsonNode document = file.deepCopy();
        rename(document.path("xp"), XP_FIELDS);
        rename(document.at("/xp/sources"), SOURCES);
        document.at("/xp/races").forEach(race -> rename(race, RACE_FIELDS));
        return document;
    }

    private static void rename(JsonNode node, Map<String, String> names) {
        names.forEach((french, ours) -> {
            if (node instanceof ObjectNode object && object.has(french) && !object.has(ours)) {
                object.set(ours, object.remove(french));
            }
        });
    }
}
