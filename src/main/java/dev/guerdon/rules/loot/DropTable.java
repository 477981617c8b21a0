package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Weighted;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What may drop, and how likely each entry is. */
public record DropTable(String pick, boolean published, SortedMap<String, Entry> entries) {
    boolean picksOne() {
        return pick.equals("one");
    }

    public boolean isVariable() {
        return entries.values().stream().anyMatch(entry -> entry.scale() != null || entry.pity() != null);
    }

    /** Each entry's chance in one draw as it is written, in the order of their keys. */
    public void eachChance(ObjDoubleConsumer<Map.Entry<String, Entry>> action) {
        double allWeights = picksOne()
                ? entries.values().stream().mapToLong(Entry::wholeWeight).sum()
                : 0;
        for (Map.Entry<String, Entry> row : entries.entrySet()) {
            Entry entry = row.getValue();
            action.accept(
                    row,
                    picksOne()
                            ? entry.wholeWeight() / allWeights
                            : entry.ownChance().value());
        }
    }

    public record Entry(
            @Nullable String item,
            @Nullable String table,
            @Nullable String currency,
            @Nullable Chance chance,
            @Nullable BigDecimal chancePercent,
            @Nullable BigDecimal weight,
            int min,
            int max,
            boolean guaranteed,
            @Nullable String scale,
            @Nullable Pity pity,
            @Nullable String otherwise) {
        /** The tables that it may draw. */
        Stream<String> tables() {
            return Stream.of(table, otherwise).filter(Objects::nonNull);
        }

        Chance ownChance() {
            return chance != null ? chance : Chance.ofPercent(requireNonNull(chancePercent));
        }

        long wholeWeight() {
            return Weighted.whole(requireNonNull(weight));
        }
    }
}
