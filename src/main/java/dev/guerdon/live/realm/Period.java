package dev.guerdon.live.realm;

import dev.guerdon.live.ledger.EntryFilter;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Reads the {@code from} and {@code until} of a query. */
final class Period {
    private Period() {}

    static EntryFilter between(@Nullable String from, @Nullable String until) {
        Instant start = moment("from", from);
        Instant end = moment("until", until);
        if (start != null && end != null && end.isBefore(start)) {
            throw Refusal.ofQuery("until", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("realms.untilBeforeFrom"));
        }
        return EntryFilter.ALL.between(start, end);
    }

    private static @Nullable Instant moment(String parameter, @Nullable String text) {
        try {
            return text == null
                    ? null
                    : OffsetDateTime.parse(text.contains("T") ? text : text + "T00:00Z")
                            .toInstant();
        } catch (DateTimeParseException e) {
            throw Refusal.ofQuery(parameter, Fault.Kind.BAD_FORMAT, Phrase.of("realms.noSuchMoment"));
        }
    }
}
