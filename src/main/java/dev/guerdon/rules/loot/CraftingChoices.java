package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Checked;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that crafting would accept for one unit of an item, with the prices. It asks the rules that do the crafting, so
 * it cannot differ from them.
 *
 * @param quality the forge's work that raises the quality, if it can be raised
 * @param properties the forge's work for each property that the piece can take now
 * @param salvage what dismantling gives, if it gives anything
 */
public record CraftingChoices(
        Forge.@Nullable Work quality,
        Map<String, Forge.Work> properties,
        Map<Enchanting.Slot, Enchanting.Step> enchantments,
        Enchanting.@Nullable Salvage salvage) {

    public static CraftingChoices of(Appraisal item) {
        Enchanting.Salvage salvage = accepted(Enchanting.dismantle(item, 1)).orElse(null);
        if (!item.isPiece()) {
            return new CraftingChoices(null, Map.of(), Map.of(), salvage);
        }
        Map<String, Forge.Work> properties = new LinkedHashMap<>();
        for (String property : item.type().forgeable()) {
            accepted(Forge.quote(item, property)).ifPresent(work -> properties.put(property, work));
        }
        Map<Enchanting.Slot, Enchanting.Step> enchantments = new EnumMap<>(Enchanting.Slot.class);
        for (Enchanting.Slot slot : Enchanting.Slot.values()) {
            accepted(Enchanting.enchant(item, slot)).ifPresent(step -> enchantments.put(slot, step));
        }
        return new CraftingChoices(accepted(Forge.quote(item, null)).orElse(null), properties, enchantments, salvage);
    }

    private static <T> Optional<T> accepted(Checked<T> result) {
        return result instanceof Checked.Accepted<T> accepted ? Optional.of(accepted.value()) : Optional.empty();
    }
}
