package dev.guerdon.rules.values;

import java.util.List;
import java.util.function.Function;

/** A rule's result: a value, or the faults for which it was refused. */
public sealed interface Checked<T> {
    record Accepted<T>(T value) implements Checked<T> {}

    record Refused<T>(@Override List<Fault> faults) implements Checked<T> {}

    static <T> Checked<T> accept(T value) {
        return new Accepted<>(value);
    }

    static <T> Checked<T> refuse(String pointer, Phrase detail) {
        return new Refused<>(List.of(new Fault(pointer, Fault.Kind.NOT_ALLOWED, detail)));
    }

    default List<Fault> faults() {
        return List.of();
    }

    default T orThrow(Function<List<Fault>, RuntimeException> refusal) {
        if (this instanceof Accepted<T> accepted) {
            return accepted.value();
        }
        throw refusal.apply(((Refused<T>) this).faults());
    }
}
