package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of one small object of a rules document, in a quarter of a hash map's memory. It cannot be changed. */
final class FewFields extends AbstractMap<String, JsonNode> {
    /** Beyond this, searching the names one by one would be slow. */
    static final int MAX_FIELDS = 16;

    private final List<String> names;
    private final JsonNode[] values;

    /** Objects with the same fields should share one list of names. */
    FewFields(List<String> names, Collection<JsonNode> values) {
        this.names = names;
        this.values = values.toArray(JsonNode[]::new);
    }

    @Override
    public @Nullable JsonNode get(Object name) {
        int place = names.indexOf(name);
        return place < 0 ? null : values[place];
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public Set<Entry<String, JsonNode>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<String, JsonNode>> iterator() {
                return new AbstractList<Entry<String, JsonNode>>() {
                    @Override
                    public Entry<String, JsonNode> get(int place) {
                        return Map.entry(names.get(place), values[place]);
                    }

                    @Override
                    public int size() {
                        return values.length;
                    }
                }.iterator();
            }

            @Override
            public int size() {
                return values.length;
            }
        };
    }
}
