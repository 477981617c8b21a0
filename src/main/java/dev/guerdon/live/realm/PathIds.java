package dev.guerdon.live.realm;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;

/** For an id that a body gives, and that later requests must put in a path. */
public final class PathIds {
    private PathIds() {}

    public static List<Fault> faults(String pointer, String id) {
        return id.equals(".") || id.equals("..")
                ? List.of(new Fault(pointer, Fault.Kind.NOT_ALLOWED, Phrase.of("realms.notInAPath")))
                : List.of();
    }
}
