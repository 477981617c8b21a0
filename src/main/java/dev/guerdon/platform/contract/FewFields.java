package dev.guerdon.platform.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a JSON object, in the order in which they were added. While they are few, they take a third of a hash
 * map's memory, which decides how large a ruleset fits in the heap.
 */
public final class FewFields extends AbstractMap<String, JsonNode> {
    private static final int MOST_IN_THE_ARRAY = 8;

    /** Each name is followed by its value. */
    private Object[] pairs = new Object[4];

    private int count;
    private @Nullable Map<String, JsonNode> many;

    private FewFields() {}

    /** Makes objects that use this, as do the objects that are then made inside them. */
    @SuppressWarnings("serial") // the factory is never serialised
    public static class Factory extends JsonNodeFactory {
        public static final Factory SHARED = new Factory();

        @Override
        public ObjectNode objectNode() {
            return new ObjectNode(SHARED, new FewFields());
        }
    }

    private int placeOf(Object name) {
        for (int place = 0; place < 2 * count; place += 2) {
            if (pairs[place].equals(name)) {
                return place;
            }
        }
        return -1;
    }

    @Override
    public @Nullable JsonNode get(Object name) {
        if (many != null) {
            return many.get(name);
        }
        int place = placeOf(name);
        return place < 0 ? null : (JsonNode) pairs[place + 1];
    }

    @Override
    public @Nullable JsonNode put(String name, JsonNode value) {
        if (many == null && count == MOST_IN_THE_ARRAY) {
            many = new LinkedHashMap<>(this);
        }
        if (many != null) {
            return many.put(name, value);
        }
        int place = placeOf(name);
        if (place < 0) {
            place = 2 * count++;
            pairs = place < pairs.length ? pairs : Arrays.copyOf(pairs, place + 4);
            pairs[place] = name;
            pairs[place + 1] = value;
            return null;
        }
        JsonNode former = (JsonNode) pairs[place + 1];
        pairs[place + 1] = value;
        return former;
    }

    @Override
    public int size() {
        return many != null ? many.size() : count;
    }

    @Override
    public Set<Entry<String, JsonNode>> entrySet() {
        return many != null
                ? many.entrySet()
                : new AbstractSet<>() {
                    @Override
                    public Iterator<Entry<String, JsonNode>> iterator() {
                        return new Entries().iterator();
                    }

                    @Override
                    public int size() {
                        return count;
                    }
                };
    }

    private final class Entries extends AbstractList<Entry<String, JsonNode>> {
        @Override
        public Entry<String, JsonNode> get(int index) {
            Objects.checkIndex(index, count);
            return Map.entry((String) pairs[2 * index], (JsonNode) pairs[2 * index + 1]);
        }

        @Override
        public Entry<String, JsonNode> remove(int index) {
            Entry<String, JsonNode> removed = get(index);
            System.arraycopy(pairs, 2 * index + 2, pairs, 2 * index, 2 * (--count - index));
            return removed;
        }

        @Override
        public int size() {
            return count;
        }
    }
}
