package dev.guerdon.rules.loot.odds;

import dev.guerdon.rules.loot.DropTable;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The drops that a question is about.
 *
 * @param onlyItem the key of the item, if no other counts, so that entries which cannot give it are skipped
 * @param share the chance that one unit of an entry's item or currency counts
 */
public record Sought(@Nullable String onlyItem, ToDoubleFunction<DropTable.Entry> share) {

    public static Sought item(String key) {
        return new Sought(key, entry -> key.equals(entry.item()) ? 1 : 0);
    }

    public static Sought currency(String key) {
        return new Sought(null, entry -> key.equals(entry.currency()) ? 1 : 0);
    }

    public static Sought items(ToDoubleFunction<String> shareOfBase) {
        return new Sought(null, entry -> entry.item() == null ? 0 : shareOfBase.applyAsDouble(entry.item()));
    }
}
