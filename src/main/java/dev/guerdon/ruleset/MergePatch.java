package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.FewFields;

/** JSON merge patch, RFC 7396. */
public final class MergePatch {
    private MergePatch() {}

    /** Changes neither argument. The result shares with the target every node that the patch does not touch. */
    public static JsonNode apply(JsonNode target, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        if (target instanceof SharedRows rows) {
            return rows.changed(
                    patch.fieldNames(),
                    name -> patch.get(name).isNull() ? null : apply(target.path(name), patch.get(name)));
        }
        ObjectNode result = FewFields.Factory.SHARED.objectNode();
        target.forEachEntry(result::set);
        patch.forEachEntry((name, value) -> {
            if (value.isNull()) {
                result.remove(name);
            } else {
                result.set(name, apply(target.path(name), value));
            }
        });
        return result;
    }
}
