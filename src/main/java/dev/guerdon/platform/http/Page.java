package dev.guerdon.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. A cursor is the last entry's sort key, encoded so that clients treat it as opaque. */
public record Page<T>(List<T> items, @Nullable String nextCursor) {
    /** Fetch one entry more than the limit for {@code found}: the extra entry shows that there is a next page. */
    public static <T> Page<T> of(List<T> found, int limit, Function<T, Object> sortKey) {
        if (found.size() <= limit) {
            return new Page<>(found, null);
        }
        byte[] key = sortKey.apply(found.get(limit - 1)).toString().getBytes(UTF_8);
        return new Page<>(
                found.subList(0, limit), Base64.getUrlEncoder().withoutPadding().encodeToString(key));
    }

    public <R> List<R> map(Function<T, R> mapping) {
        return items.stream().map(mapping).toList();
    }

    public static String textAfter(@Nullable String cursor) {
        try {
            String key = cursor == null ? "" : new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
            if (key.indexOf('\0') >= 0) {
                throw badCursor();
            }
            return key;
        } catch (IllegalArgumentException e) {
            throw badCursor();
        }
    }

    public static long numberAfter(@Nullable String cursor, long onFirstPage) {
        try {
            return cursor == null ? onFirstPage : Long.parseLong(textAfter(cursor));
        } catch (NumberFormatException e) {
            throw badCursor();
        }
    }

    public static Refusal badCursor() {
        return Refusal.ofQuery("cursor", Fault.Kind.BAD_FORMAT, Phrase.of("fields.badCursor"));
    }
}
