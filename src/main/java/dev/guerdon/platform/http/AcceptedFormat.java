package dev.guerdon.platform.http;

import dev.guerdon.platform.contract.Format;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.ParsedHeaderValue;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.HeaderParser;
import io.vertx.ext.web.impl.ParsableHeaderValue;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Chooses between JSON and another format for a route that can answer in both, by the Accept header (RFC 9110, 12.5.1). */
@Singleton
public class AcceptedFormat {
    /** What the header says of one format. A range is more exact the fewer wildcards it has. */
    private record Preference(float weight, int exactness, int position) {
        static final Preference UNLISTED = new Preference(0, -1, 0);
    }

    private static final Comparator<Preference> STRENGTH = Comparator.comparingDouble(Preference::weight)
            .thenComparingInt(Preference::exactness)
            .thenComparingInt(preference -> -preference.position());

    private final RoutingContext exchange;

    AcceptedFormat(RoutingContext exchange) {
        this.exchange = exchange;
    }

    /** A format that the query names comes before the header. Call it on the request's own thread. */
    public Format unlessNamed(@Nullable String name) {
        return of(exchange.request(), name);
    }

    /** As a browser does. Call it on the request's own thread. */
    public boolean prefersHtml() {
        return prefers(
                String.join(",", exchange.request().headers().getAll(HttpHeaders.ACCEPT)),
                MediaType.TEXT_HTML,
                Format.JSON.mediaType());
    }

    static Format of(HttpServerRequest request, @Nullable String name) {
        if (name != null) {
            return name.equalsIgnoreCase("json") ? Format.JSON : Format.YAML;
        }
        return preferredBy(String.join(",", request.headers().getAll(HttpHeaders.ACCEPT)));
    }

    /** YAML, which people read more easily, unless the header, as {@link AcceptSpacing} leaves it, prefers JSON. */
    static Format preferredBy(String accept) {
        return prefers(accept, Format.JSON.mediaType(), Format.YAML.mediaType()) ? Format.JSON : Format.YAML;
    }

    private static boolean prefers(String accept, String type, String toType) {
        try {
            // The parser is called directly, because RoutingContext parses only the first of several Accept lines.
            List<ParsedHeaderValue> ranges = HeaderParser.convertToParsedHeaderValues(
                    accept, range -> new ParsableHeaderValue(range).forceParse());
            Preference preference = preferenceFor(type, ranges);
            return preference.weight() > 0 && STRENGTH.compare(preference, preferenceFor(toType, ranges)) > 0;
        } catch (IndexOutOfBoundsException unreadable) {
            return false;
        }
    }

    /** The most exact range that covers a format gives it its weight, even if a wider one has more. */
    private static Preference preferenceFor(String type, List<ParsedHeaderValue> ranges) {
        List<String> widestFirst = List.of("*/*", type.substring(0, type.indexOf('/')) + "/*", type);
        Preference found = Preference.UNLISTED;
        for (int position = 0; position < ranges.size(); position++) {
            ParsedHeaderValue range = ranges.get(position);
            int exactness = widestFirst.indexOf(range.value().toLowerCase(Locale.ROOT));
            if (exactness > found.exactness()) {
                found = new Preference(range.weight(), exactness, position);
            }
        }
        return found;
    }
}
