package dev.guerdon.rules.values;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** One bad field. The detail completes a sentence that begins with the pointer: "must be at least 1". */
public record Fault(String pointer, Kind kind, Phrase detail) {
    /** The most faults that one answer lists. */
    public static final int MAX_LISTED = 1000;

    private static final int MAX_KNOWN_KEYS = 20;

    public enum Kind {
        MALFORMED,
        MISSING,
        UNKNOWN_FIELD,
        DUPLICATE,
        WRONG_TYPE,
        OUT_OF_BOUNDS,
        BAD_FORMAT,
        UNKNOWN_VALUE,
        NOT_ALLOWED
    }

    public Fault under(String parentPointer) {
        return new Fault(parentPointer + pointer, kind, detail);
    }

    public static List<Fault> under(String parentPointer, List<Fault> faults) {
        return faults.stream().map(fault -> fault.under(parentPointer)).toList();
    }

    /** The opposite of {@link #under}. */
    public static List<Fault> within(String parentPointer, List<Fault> faults) {
        return faults.stream()
                .map(fault -> new Fault(fault.pointer.substring(parentPointer.length()), fault.kind, fault.detail))
                .toList();
    }

    /** Appends a name that may hold any character to a JSON pointer. */
    public static String child(String pointer, String name) {
        return pointer + "/" + name.replace("~", "~0").replace("/", "~1");
    }

    /** The fault for an unknown key. Its message suggests the nearest known key, and lists the first few. */
    public static Fault unknown(String pointer, KeyKind what, String key, Collection<String> known) {
        return unknown(pointer, what, key, known, true);
    }

    /** A suggestion compares the key with every known one, so a long list of faults should not have one for each. */
    public static Fault unknown(String pointer, KeyKind what, String key, Collection<String> known, boolean suggests) {
        Stream<String> more = known.size() > MAX_KNOWN_KEYS ? Stream.of("...") : Stream.empty();
        List<String> choices =
                Stream.concat(known.stream().limit(MAX_KNOWN_KEYS), more).toList();
        return new Fault(
                pointer,
                Kind.UNKNOWN_VALUE,
                Phrase.of(
                        "fields.unknownKey",
                        what.unknown(),
                        key,
                        orNone(choices),
                        suggests ? new Phrase.Nearest(key, known) : ""));
    }

    /** A list of names, to go in a phrase. */
    public static Object orNone(List<String> names) {
        return names.isEmpty() ? Phrase.of("fields.none") : names;
    }
}
