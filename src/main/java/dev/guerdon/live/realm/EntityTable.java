package dev.guerdon.live.realm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.guerdon.platform.database.Read;
import jakarta.persistence.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.postgresql.util.PGbytea;

/**
 * Reads and writes an entity's rows as JSON, which lets the rows of many tables share one round trip. Each field is the
 * column of the same name in snake case, as it is for Hibernate.
 */
final class EntityTable {
    private static final ObjectMapper COLUMNS = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .addModule(new SimpleModule()
                    .addSerializer(byte[].class, new ByteaWriter())
                    .addDeserializer(byte[].class, new ByteaReader()))
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .visibility(PropertyAccessor.ALL, JsonAutoDetect.Visibility.NONE)
            .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();
    private static final Map<Class<?>, EntityTable> BY_TYPE = new ConcurrentHashMap<>();

    final Read<String> plain;
    final Read<String> locking;
    final String insert;
    final String update;

    private static final class ByteaWriter extends JsonSerializer<byte[]> {
        @Override
        public void serialize(byte[] bytes, JsonGenerator json, SerializerProvider others) throws IOException {
            json.writeString("\\x" + HexFormat.of().formatHex(bytes));
        }
    }

    private static final class ByteaReader extends JsonDeserializer<byte[]> {
        @Override
        public byte[] deserialize(JsonParser json, DeserializationContext context) throws IOException {
            try {
                return PGbytea.toBytes(json.getText().getBytes(UTF_8));
            } catch (SQLException e) {
                throw new IOException(e);
            }
        }
    }

    private EntityTable(Class<?> type) {
        String table = nameOf(type);
        List<String> columns =
                COLUMNS.getSerializationConfig().introspect(COLUMNS.constructType(type)).findProperties().stream()
                        .map(BeanPropertyDefinition::getName)
                        .sorted()
                        .toList();
        String select = "select id, to_json(t) from " + table + " t where realm = ? and id = any(?)";
        plain = new Read<>(select, row -> row.getString(2));
        locking = new Read<>(select + " order by id for no key update", row -> row.getString(2));
        insert =
                "insert into %1$s (%2$s) select %2$s from unnest(?::json[]) given, json_populate_record(null::%1$s, given)"
                        .formatted(table, String.join(", ", columns));
        // The row exists. Written so, it is found by its key whatever the planner believes.
        update = insert
                + columns.stream()
                        .filter(column -> !column.equals("realm") && !column.equals("id"))
                        .map(column -> column + " = excluded." + column)
                        .collect(Collectors.joining(", ", " on conflict (realm, id) do update set ", ""));
    }

    static EntityTable of(Class<? extends RealmRow> type) {
        return BY_TYPE.computeIfAbsent(type, EntityTable::new);
    }

    static String nameOf(Class<?> type) {
        return requireNonNull(type.getAnnotation(Table.class)).name();
    }

    static String json(Object entity) {
        try {
            return COLUMNS.writeValueAsString(entity);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> T entity(String json, Class<T> type) {
        try {
            return COLUMNS.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
