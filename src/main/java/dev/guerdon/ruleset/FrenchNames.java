package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Translates the field names of the French back office, which an imported file may use instead of the API's names. */
public final class FrenchNames {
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

    private final JsonNode translated;

    /** Maps the JSON pointer of each renamed field to its pointer in the original file. */
    private final Map<String, String> renamed = new HashMap<>();

    FrenchNames(JsonNode file) {
        // Only the xp section is changed, and the others may be far too large to copy.
        translated = file.has("xp")
                ? JsonNodeFactory.instance
                        .objectNode()
                        .<ObjectNode>setAll((ObjectNode) file)
                        .set("xp", file.get("xp").deepCopy())
                : file;
        rename("/xp", XP_FIELDS);
        rename("/xp/sources", SOURCES);
        translated
                .at("/xp/races")
                .fieldNames()
                .forEachRemaining(race -> rename(Fault.child("/xp/races", race), RACE_FIELDS));
    }

    /** The French name of a field or an XP source, if it has one. */
    public static Stream<String> of(String ours) {
        return Stream.of(XP_FIELDS, SOURCES, RACE_FIELDS)
                .flatMap(names -> names.entrySet().stream())
                .filter(name -> name.getValue().equals(ours))
                .map(Map.Entry::getKey);
    }

    JsonNode translated() {
        return translated;
    }

    /** The same fault, with its pointer translated back to the names that the file uses. */
    Fault asWritten(Fault fault) {
        return renamed.entrySet().stream()
                .filter(name -> (fault.pointer() + "/").startsWith(name.getKey() + "/"))
                .map(name -> new Fault(
                        name.getValue()
                                + fault.pointer().substring(name.getKey().length()),
                        fault.kind(),
                        fault.detail()))
                .findAny()
                .orElse(fault);
    }

    private void rename(String parent, Map<String, String> names) {
        names.forEach((french, ours) -> {
            if (translated.at(parent) instanceof ObjectNode object && object.has(french)) {
                if (object.has(ours)) {
                    throw RulesEdit.refusal(List.of(new Fault(
                            parent + "/" + french, Fault.Kind.DUPLICATE, Phrase.of("rules.alsoGivenAs", ours))));
                }
                object.set(ours, object.remove(french));
                renamed.put(parent + "/" + ours, parent + "/" + french);
            }
        });
    }
}
