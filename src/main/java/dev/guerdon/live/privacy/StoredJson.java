package dev.guerdon.live.privacy;

import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Sql;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of JSON that may name a character. No index says which rows do, so each is read through in the order of its key. */
enum StoredJson {
    KILLS("kill", "id", "text", "answer", "text"),
    TRANSACTIONS("posted_transaction", "id", "text", "answer", "text"),
    RETRIES("idempotency", "key", "text", "answer", "text"),
    EVENTS("event", "number", "bigint", "data", "json");

    private static final int READ_AT_ONCE = 2000;

    private final String search;
    private final String read;
    private final String write;
    private final String beforeFirstKey;

    StoredJson(String table, String key, String keyType, String column, String type) {
        // The concatenation unpacks a compressed value once, instead of once for each pattern. Looking for the bare
        // ids is several times as fast as matching the patterns, so it comes first.
        search = """
        select array_agg(k::text) filter (where case when exists (select from unnest(?) bare where strpos(content, bare) > 0)
            then content like any(?) end), max(k)::text
        from (select %2$s as k, %4$s::text || '' as content from %1$s where realm = ? and %2$s > ?::%3$s order by %2$s limit ?) batch""".formatted(table, key, keyType, column);
        String ofRow = " where realm = ? and " + key + " = ?::" + keyType;
        read = "select " + column + " from " + table + ofRow;
        write = "update " + table + " set " + column + " = ?::" + type + ofRow;
        beforeFirstKey = keyType.equals("bigint") ? "0" : "";
    }

    /** Returns the last key that it has read, or nothing if there was none left. */
    Optional<String> scrubSome(String realm, Map<String, String> aliases, String afterKey) {
        record Batch(List<String> matching, @Nullable String last) {}
        Batch batch = Sql.first(
                        search,
                        row -> new Batch(
                                row.getArray(1) == null
                                        ? List.of()
                                        : List.of((String[]) row.getArray(1).getArray()),
                                row.getString(2)),
                        aliases.keySet().stream().map(StoredJson::escaped).toList(),
                        aliases.keySet().stream().flatMap(StoredJson::patterns).toList(),
                        realm,
                        afterKey.isEmpty() ? beforeFirstKey : afterKey,
                        READ_AT_ONCE)
                .orElseThrow();
        for (String key : batch.matching()) {
            Sql.first(read, row -> row.getString(1), realm, key)
                    .flatMap(json -> Renaming.in(json, aliases))
                    .ifPresent(renamed -> Sql.execute(write, renamed, realm, key));
        }
        return Optional.ofNullable(batch.last());
    }

    /** An id is a string of its own, except in the sentence that warns of a piece that another character holds. */
    private static Stream<String> patterns(String id) {
        String literal = escaped(id).replaceAll("[\\\\%_]", "\\\\$0");
        return Stream.of("%\"" + literal + "\"%", "%heldByAnother%" + literal + "%");
    }

    /** As it is written inside a JSON string. */
    private static String escaped(String id) {
        String quoted = RecordJson.write(id);
        return quoted.substring(1, quoted.length() - 1);
    }
}
