package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The forge raises a piece of equipment one quality at a time. At the highest quality, it can add one of the properties
 * that the item's type allows.
 */
public final class Forge {
    public record Work(Item result, LootRules.ForgeCost cost) {}

    private Forge() {}

    public static Checked<Work> quote(Appraisal piece, @Nullable String property) {
        if (piece.type().qualityAdds() == null) {
            return Checked.refuse(
                    "/itemId", "is of the type " + piece.base().type() + ", which the forge does not work on");
        }
        return property == null ? raise(piece) : addProperty(piece, property);
    }

    private static Checked<Work> raise(Appraisal piece) {
        if (isOfTopQuality(piece.rules(), piece.item().quality())) {
            return Checked.refuse("/itemId", "is already of the highest quality");
        }
        List<String> byRank = piece.rules().qualitiesByRank();
        String next = byRank.get(byRank.indexOf(piece.qualityKey()) + 1);
        LootRules.ForgeCost cost =
                LootRules.row(piece.rules().qualities(), next).forge();
        return cost == null
                ? Checked.refuse("/itemId", "is of a quality that the forge no longer raises")
                : Checked.accept(new Work(piece.item().forged(next, piece.item().property()), cost));
    }

    private static Checked<Work> addProperty(Appraisal piece, String property) {
        if (!piece.type().forgeable().contains(property)
                || !piece.rules().properties().containsKey(property)) {
            return new Checked.Refused<>(List.of(Fault.unknown(
                    "/property",
                    "property for this type",
                    property,
                    piece.type().forgeable())));
        }
        if (!isOfTopQuality(piece.rules(), piece.item().quality())) {
            return Checked.refuse("/itemId", "must be of the highest quality to take a property");
        }
        if (piece.item().property() != null) {
            return Checked.refuse(
                    "/itemId", "already has the property " + piece.item().property());
        }
        return Checked.accept(new Work(
                piece.item().forged(piece.item().quality(), property),
                LootRules.row(piece.rules().properties(), property).forge()));
    }

    static boolean isOfTopQuality(LootRules rules, @Nullable String quality) {
        List<String> byRank = rules.qualitiesByRank();
        return requireNonNullElse(quality, byRank.get(0)).equals(byRank.get(byRank.size() - 1));
    }
}
