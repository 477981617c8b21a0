package dev.guerdon.platform.contract;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.guerdon.rules.bounty.Decision;
import dev.guerdon.rules.bounty.FlagTargets;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.bounty.Panel;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.bounty.Settlement;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bounty rules' records are named field for field as the contract is, so one mapper stores them and converts them. */
@RegisterForReflection(
        targets = {
            Kingdom.State.class,
            Settlement.Closed.class,
            Observation.class,
            Panel.class,
            Orders.class,
            Decision.class,
            FlagTargets.class,
            Posting.Flag.class
        },
        registerFullHierarchy = true)
public final class RecordJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enumNamingStrategy(EnumNamingStrategies.LOWER_CAMEL_CASE)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .withConfigOverride(
                    List.class, lists -> lists.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    private RecordJson() {}

    public static <T> T convert(Object value, Class<T> type) {
        return MAPPER.convertValue(value, type);
    }

    public static <T> List<T> convertAll(@Nullable List<?> values, Class<T> type) {
        return values == null
                ? List.of()
                : values.stream().map(value -> convert(value, type)).toList();
    }

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
