package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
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
        if (piece.qualityAdds() == null) {
            return Checked.refuse(
                    "/itemId",
                    Phrase.of(
                            "items.notForgeable",
                            Phrase.row(requireNonNullElse(piece.base().type(), LootRules.OTHER))));
        }
        return property == null ? raise(piece) : addProperty(piece, property);
    }

    private static Checked<Work> raise(Appraisal piece) {
        String next = nextQuality(piece.rules(), piece.qualityKey());
        if (next == null) {
            return Checked.refuse("/itemId", Phrase.of("items.atTopQuality"));
        }
        LootRules.ForgeCost cost =
                requireNonNull(LootRules.row(piece.rules().qualities(), next).forge());
        return Checked.accept(new Work(piece.item().forged(next, piece.item().property()), cost));
    }

    private static Checked<Work> addProperty(Appraisal piece, String property) {
        if (!piece.type().forgeable().contains(property)
                || !piece.rules().properties().containsKey(property)) {
            return new Checked.Refused<>(List.of(Fault.unknown(
                    "/property",
                    KeyKind.PROPERTY_FOR_TYPE,
                    property,
                    piece.type().forgeable())));
        }
        if (!isOfTopQuality(piece.rules(), piece.qualityKey())) {
            return Checked.refuse("/itemId", Phrase.of("items.propertyNeedsTopQuality"));
        }
        if (piece.item().property() != null) {
            return Checked.refuse(
                    "/itemId",
                    Phrase.of(
                            "items.hasProperty",
                            LootRules.nameOf(
                                    piece.rules().properties(), piece.item().property())));
        }
        return Checked.accept(new Work(
                piece.item().forged(piece.item().quality(), property),
                LootRules.row(piece.rules().properties(), property).forge()));
    }

    static boolean isOfTopQuality(LootRules rules, @Nullable String quality) {
        return !rules.qualities().isEmpty()
                && nextQuality(rules, requireNonNullElse(quality, rules.lowestQuality())) == null;
    }

    /**
     * The first quality of a higher rank that has a price, or null. A removed quality may share its rank with the one
     * that replaced it, or lie below the lowest, which needs no price.
     */
    private static @Nullable String nextQuality(LootRules rules, String quality) {
        int rank = LootRules.row(rules.qualities(), quality).rank();
        for (String key : rules.qualitiesByRank()) {
            LootRules.Quality candidate = LootRules.row(rules.qualities(), key);
            if (candidate.rank() > rank && candidate.forge() != null) {
                return key;
            }
        }
        return null;
    }
}
