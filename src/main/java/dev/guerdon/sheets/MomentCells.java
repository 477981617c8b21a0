package dev.guerdon.sheets;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A date and time in one cell. As text it must start with the year, since 03/04/2026 is in March or in April. */
final class MomentCells {
    private static final Pattern YEAR_FIRST = Pattern.compile(
            "(?<date>[0-9]{4}-[0-9]{2}-[0-9]{2})([T\\h](?<time>[0-9:.]{5,18})\\h?(Z|UTC|(?<offset>[+-][0-9]{2}:[0-9]{2}))?)?");

    private MomentCells() {}

    /** In UTC, which is also what a time with no offset is taken for. */
    static JsonNode read(String cell) {
        Matcher parts = YEAR_FIRST.matcher(cell);
        if (!parts.matches()) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.notAMoment"));
        }
        try {
            OffsetDateTime moment = OffsetDateTime.parse(parts.group("date") + "T"
                    + requireNonNullElse(parts.group("time"), "00:00")
                    + requireNonNullElse(parts.group("offset"), "Z"));
            // The database keeps microseconds.
            return TextNode.valueOf(
                    moment.toInstant().truncatedTo(ChronoUnit.MICROS).toString());
        } catch (DateTimeParseException e) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("realms.noSuchMoment"));
        }
    }
}
