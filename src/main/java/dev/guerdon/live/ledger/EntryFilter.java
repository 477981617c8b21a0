package dev.guerdon.live.ledger;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which ledger entries to read, as SQL conditions and their values. A null argument adds no condition. */
public record EntryFilter(String sql, List<Object> values) {
    public static final EntryFilter ALL = new EntryFilter("true", List.of());

    public EntryFilter between(@Nullable Instant from, @Nullable Instant until) {
        return and("at >= ?", from).and("at < ?", until);
    }

    public EntryFilter withCause(@Nullable String cause) {
        return and("cause = ?", cause);
    }

    public EntryFilter withReason(@Nullable String reason) {
        return and("coalesce(reason, cause) = ?", reason);
    }

    public EntryFilter ofKind(@Nullable String kind) {
        return and("asset = ?", kind);
    }

    public EntryFilter of(Asset asset) {
        return ofKind(asset.kind()).and("key = ?", asset.key());
    }

    public EntryFilter ofPiece(@Nullable String itemId) {
        return and("asset = 'equipment' and key = ?", itemId);
    }

    /** Each is an item id, or a base, which matches every piece of that base. */
    public EntryFilter ofItems(@Nullable List<String> items) {
        return and("asset in ('item', 'equipment') and array[key, split_part(key, '~', 1)] && ?", items);
    }

    public EntryFilter before(long entry) {
        return and("id < ?", entry);
    }

    EntryFilter and(String condition, @Nullable Object value) {
        return value == null
                ? this
                : new EntryFilter(
                        sql + " and " + condition,
                        Stream.concat(values.stream(), Stream.of(value)).toList());
    }

    /** The values of a statement that has the realm first, then these conditions, and then the rest. */
    Object[] inRealm(String realm, Object... rest) {
        return Stream.of(List.<Object>of(realm), values, List.of(rest))
                .flatMap(List::stream)
                .toArray();
    }
}
