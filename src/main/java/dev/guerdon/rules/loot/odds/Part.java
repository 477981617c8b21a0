package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.PityRamp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** A piece of a draw, as the pity counters see it. Parts are shared between those above them, so compare them by identity. */
sealed interface Part {
    /** It may give a sought drop, and moves no counter. */
    record Steady(ToDoubleFunction<SteadyChances> chance) implements Part {}

    record InTurn(List<Part> parts) implements Part {}

    /** The chances are above 0, and sum to 1. */
    record OneOf(List<Part> parts, List<Double> chances) implements Part {}

    /** Any number of times from {@code min} to {@code max} is as likely as any other. */
    record Repeated(Part part, int min, int max) implements Part {}

    /** {@code guaranteed} says whether an entry above it makes its drops contested. */
    record Try(TableTree.Branch branch, PityRamp ramp, boolean guaranteed, Part dropped, Part missed) implements Part {}

    default List<Part> inner() {
        if (this instanceof InTurn inTurn) {
            return inTurn.parts();
        } else if (this instanceof OneOf oneOf) {
            return oneOf.parts();
        } else if (this instanceof Repeated repeated) {
            return List.of(repeated.part());
        }
        return this instanceof Try attempt ? List.of(attempt.dropped(), attempt.missed()) : List.of();
    }

    /** This part and all below it, each once. */
    default List<Part> all() {
        Set<Part> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Part> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.get(i).inner().stream().filter(seen::add).forEach(all::add);
        }
        return all;
    }
}
