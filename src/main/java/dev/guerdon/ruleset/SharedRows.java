package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Iterator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;

/** A large table of a rules document. It cannot be changed, and a changed copy shares all the other rows with it. */
@SuppressWarnings({"serial", "unchecked"}) // ObjectNode's own deepCopy is unchecked, and rules are never serialised
@RegisterForReflection(methods = false, fields = false)
final class SharedRows extends ObjectNode {
    static final SharedRows EMPTY = new SharedRows(TreePMap.empty());

    private final TreePMap<String, JsonNode> rows;

    private SharedRows(TreePMap<String, JsonNode> rows) {
        super(JsonNodeFactory.instance, rows);
        this.rows = rows;
    }

    /** Asks for the new value under each of the names. Null removes the row. */
    SharedRows changed(Iterator<String> names, Function<String, @Nullable JsonNode> newRow) {
        TreePMap<String, JsonNode> changed = rows;
        while (names.hasNext()) {
            String name = names.next();
            JsonNode row = newRow.apply(name);
            changed = row == null ? changed.minus(name) : changed.plus(name, row);
        }
        return new SharedRows(changed);
    }
}
