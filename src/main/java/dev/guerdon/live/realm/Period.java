package dev.guerdon.live.realm;

import dev.guerdon.live.ledger.EntryFilter;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the {@code from} and {@code until} of a request. */
public final class Period {
    private Period() {}

    static EntryFilter between(@Nullable String from, @Nullable String until) {
        Instant start = moment(from, why -> Refusal.ofQuery("from", Fault.Kind.BAD_FORMAT, why));
        Instant end = moment(until, why -> Refusal.ofQuery("until", Fault.Kind.BAD_FORMAT, why));
        if (start != null && end != null && end.isBefore(start)) {
            throw Refusal.ofQuery("until", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("realms.untilBeforeFrom"));
        }
        return EntryFilter.ALL.between(start, end);
    }

    public static @Nullable Instant moment(@Nullable String text, Function<Phrase, Refusal> refusal) {
        try {
            if (text == null) {
                return null;
            }
            OffsetDateTime inUtc = OffsetDateTime.parse(text.contains("T") ? text : text + "T00:00Z")
                    .withOffsetSameInstant(ZoneOffset.UTC);
            if (inUtc.getYear() < 0 || inUtc.getYear() > 9999) {
                throw refusal.apply(Phrase.of("realms.noSuchMoment"));
            }
            return inUtc.toInstant();
        } catch (DateTimeParseException e) {
            throw refusal.apply(Phrase.of("realms.noSuchMoment"));
        }
    }
}
