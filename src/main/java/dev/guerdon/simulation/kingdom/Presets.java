package dev.guerdon.simulation.kingdom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.contract.model.SimulatedWorld;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.packaged.PackagedFiles;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.simulation.AnswerNumbers;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The worlds that come with the service. A seeded result depends on them, so they never change. */
public final class Presets {
    private static final List<String> NAMES = List.of("caravanRoad", "frontier", "siege");
    private static final Map<String, JsonNode> FILES = NAMES.stream()
            .collect(Collectors.toMap(
                    name -> name, name -> Format.YAML.read(PackagedFiles.read("worlds/" + name + ".yaml"))));

    private Presets() {}

    public static Map<String, SimulatedWorld> all() {
        return AnswerNumbers.each(new TreeMap<>(FILES), file -> RecordJson.convert(file, SimulatedWorld.class));
    }

    /** Each field of the caller's own world replaces that of the preset. */
    public static SimulatedWorld resolve(@Nullable String preset, @Nullable SimulatedWorld own) {
        if (preset == null && own == null) {
            throw Refusal.invalid("/preset", Fault.Kind.MISSING, Phrase.of("simulation.presetOrWorld"));
        }
        ObjectNode world = JsonNodeFactory.instance.objectNode();
        if (preset != null) {
            JsonNode file = FILES.get(preset);
            if (file == null) {
                throw Refusal.unknown("/preset", KeyKind.PRESET, preset, NAMES);
            }
            file.forEachEntry(world::set);
        }
        if (own != null) {
            RecordJson.convert(own, JsonNode.class).forEachEntry(world::set);
        }
        return RecordJson.convert(world, SimulatedWorld.class);
    }
}
