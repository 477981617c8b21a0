package dev.guerdon.rules.loot;

import dev.guerdon.rules.loot.Placement.Place;
import dev.guerdon.rules.loot.Placement.Reason;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.LanguageChoice;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** A character's list of winnings. Identical items share a row, and what does not fit is mailed. */
public final class LootList {
    private LootList() {}

    /** {@code first} is the stack that a claim on the row takes from. */
    public record Row<T>(T first, long quantity) {}

    public static List<Placement> place(long quantity, Room room) {
        long listed = Math.min(quantity, room.units());
        return Placement.nonEmpty(
                new Placement(Place.LOOT_LIST, listed, Reason.LISTED),
                new Placement(Place.MAIL, quantity - listed, Reason.LOOT_LIST_FULL));
    }

    public static <T> List<Row<T>> rows(
            List<T> stacks,
            Function<T, Appraisal> appraise,
            ToLongFunction<T> quantityOf,
            String search,
            Comparator<Appraisal> order) {
        String wanted = SearchText.fold(search.strip());
        Map<Item, Row<T>> rows = new LinkedHashMap<>();
        for (T stack : stacks) {
            Appraisal item = appraise.apply(stack);
            if (everyName(item).anyMatch(name -> SearchText.fold(name).contains(wanted))) {
                rows.merge(
                        item.item(),
                        new Row<>(stack, quantityOf.applyAsLong(stack)),
                        (row, more) -> new Row<>(row.first(), row.quantity() + more.quantity()));
            }
        }
        return rows.values().stream()
                .sorted(Comparator.comparing(row -> appraise.apply(row.first()), order))
                .toList();
    }

    private static Stream<String> everyName(Appraisal item) {
        return item.base().name().tags().stream()
                .map(tag -> item.name(tags -> tags.contains(tag) ? tag : Language.ENGLISH.among(tags)));
    }

    /** Ties in name are broken by the item's description, so that rows keep their order as pieces are claimed. */
    public static Comparator<Appraisal> byName(LanguageChoice language) {
        return Comparator.<Appraisal, String>comparing(item -> SearchText.fold(item.name(language)))
                .thenComparing(item -> item.item().toString());
    }

    public static Comparator<Appraisal> byRarity(LanguageChoice language) {
        return Comparator.comparing(Appraisal::rarity).reversed().thenComparing(byName(language));
    }
}
