package dev.guerdon.live.privacy;

import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.PackedText;
import dev.guerdon.platform.database.Sql;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of JSON that may name a character. No index says which rows do, so each is read through in the order of its key. */
enum StoredJson {
    KILLS("kill", "id", "text", "answer", "text", "packed"),
    TRANSACTIONS("posted_transaction", "id", "text", "answer", "text", "packed"),
    RETRIES("idempotency", "key", "text", "answer", "text", "packed"),
    EVENTS("event", "number", "bigint", "data", "json", "null::bytea");

    private static final int READ_AT_ONCE = 2000;

    private final String search;
    private final String read;
    private final String write;
    private final String writePacked;
    private final String beforeFirstKey;

    StoredJson(String table, String key, String keyType, String column, String type, String packed) {
        // The concatenation unpacks a compressed value once, instead of once for each pattern. Looking for the bare
        // ids is several times as fast as matching the patterns, so it comes first.
        search = """
        select array_agg(k::text) filter (where case when exists (select from unnest(?) bare where strpos(content, bare) > 0)
            then content like any(?) end), max(k)::text,
                       array_agg(k::text) filter (where packed is not null), array_agg(packed) filter (where packed is not null)
                from (select %2$s as k, %4$s::text || '' as content, %5$s as packed from %1$s where realm = ? and %2$s > ?::%3$s order by %2$s limit ?) batch""".formatted(table, key, keyType, column, packed);
        String ofRow = " where realm = ? and " + key + " = ?::" + keyType;
        read = "select " + column + " from " + table + ofRow;
        write = "update " + table + " set " + column + " = ?::" + type + ofRow;
        writePacked = "update " + table + " set packed = ?" + ofRow;
        beforeFirstKey = keyType.equals("bigint") ? "0" : "";
    }

    /** Returns the last key that it has read, or nothing if there was none left. */
    Optional<String> scrubSome(String realm, Map<String, String> aliases, String afterKey) {
        record Batch(List<String> matching, @Nullable String last, List<String> packedKeys, List<byte[]> packed) {}
        Batch batch = Sql.first(
                        search,
                        row -> new Batch(
                                elements(row, 1, String[].class),
                                row.getString(2),
                                elements(row, 3, String[].class),
                                elements(row, 4, byte[][].class)),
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
        List<String> bareIds =
                aliases.keySet().stream().map(StoredJson::escaped).toList();
        for (int i = 0; i < batch.packed().size(); i++) {
            // The database cannot search these, so all are read. Each line is a value of its own.
            String text = PackedText.unpack(batch.packed().get(i));
            String renamed = bareIds.stream().noneMatch(text::contains)
                    ? text
                    : text.lines()
                            .map(json -> Renaming.in(json, aliases).orElse(json))
                            .collect(Collectors.joining("\n"));
            if (!renamed.equals(text)) {
                Sql.execute(
                        writePacked,
                        PackedText.pack(renamed),
                        realm,
                        batch.packedKeys().get(i));
            }
        }
        return Optional.ofNullable(batch.last());
    }

    private static <T> List<T> elements(ResultSet row, int column, Class<T[]> type) throws SQLException {
        Array array = row.getArray(column);
        return array == null ? List.of() : List.of(type.cast(array.getArray()));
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
