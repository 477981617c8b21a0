package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.packaged.PackagedFiles;
import java.util.HashMap;
import java.util.Map;

/** Joins the contract's files into one document. Component names must be unique across the files. */
final class ContractFiles {
    private static final String FOLDER = "META-INF/resources/openapi/";

    private final Map<String, JsonNode> files = new HashMap<>();
    private final ObjectNode components = JsonNodeFactory.instance.objectNode();

    private ContractFiles() {}

    static JsonNode join(String mainFile) {
        ContractFiles contract = new ContractFiles();
        ObjectNode document = (ObjectNode) contract.load(mainFile);
        return document.set("components", contract.components);
    }

    private JsonNode load(String name) {
        JsonNode file = files.get(name);
        if (file != null) {
            return file;
        }
        file = Format.YAML.read(PackagedFiles.read(FOLDER + name));
        files.put(name, file);
        followReferences(file);
        for (Map.Entry<String, JsonNode> kind : file.path("components").properties()) {
            for (Map.Entry<String, JsonNode> component : kind.getValue().properties()) {
                if (components.withObjectProperty(kind.getKey()).putIfAbsent(component.getKey(), component.getValue())
                        != null) {
                    throw new IllegalStateException("The contract defines " + component.getKey() + " twice");
                }
            }
        }
        return file;
    }

    private void followReferences(JsonNode node) {
        if (!node.has("$ref")) {
            node.forEach(this::followReferences);
            return;
        }
        String[] target = node.get("$ref").asText().split("#", 2);
        if (target[0].isEmpty()) {
            return;
        }
        JsonNode file = load(target[0]);
        if (target[1].startsWith("/components/")) {
            ((ObjectNode) node).put("$ref", "#" + target[1]);
        } else {
            ((ObjectNode) node).removeAll().setAll((ObjectNode) file.requiredAt(target[1]));
        }
    }
}
