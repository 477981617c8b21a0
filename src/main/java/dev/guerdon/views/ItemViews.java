package dev.guerdon.views;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.ItemAppraisal;
import dev.guerdon.contract.model.ItemAttribute;
import dev.guerdon.contract.model.ItemNames;
import dev.guerdon.contract.model.ItemRoll;
import dev.guerdon.contract.model.ItemSpec;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.ItemCheck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Items as the contract shows them, in the reader's language. */
public record ItemViews(AcceptedLanguages reader) {

    public static ItemViews in(@Nullable String acceptLanguage) {
        return new ItemViews(new AcceptedLanguages(acceptLanguage));
    }

    public static Item item(ItemSpec spec) {
        return new Item(
                spec.getBase(),
                spec.getQuality(),
                spec.getProperty(),
                roll(spec.getPrefix()),
                roll(spec.getStat()),
                requireNonNullElse(spec.getUpgrade(), 0));
    }

    /**
     * Validates an item and returns its canonical form. An item that cannot exist under these rules is refused, with
     * its faults under {@code pointer}.
     */
    public static Item valid(Ruleset ruleset, Item described, String pointer) {
        return ItemCheck.of(ruleset.loot(), described).orThrow(faults -> refusal(ruleset, pointer, faults));
    }

    public static Refusal refusal(Ruleset ruleset, String pointer, List<Fault> faults) {
        return Refusal.of(
                ErrorCode.INVALID_ITEM,
                Phrase.of("items.correctItem", ruleset.describe()),
                Fault.under(pointer, faults));
    }

    private static Item.@Nullable Roll roll(@Nullable ItemRoll roll) {
        return roll == null ? null : new Item.Roll(roll.getKey(), roll.getRoll());
    }

    public ItemAppraisal appraisal(String ruleset, Appraisal appraisal) {
        Item item = appraisal.item();
        String data = appraisal.base().data();
        ItemNames names = new ItemNames(appraisal.name(Language.ENGLISH), appraisal.name(Language.FRENCH));
        ItemAppraisal view = new ItemAppraisal(
                        ruleset,
                        item.base(),
                        requireNonNullElse(appraisal.base().type(), LootRules.OTHER),
                        appraisal.name(reader),
                        names,
                        appraisal.rarity().key(),
                        appraisal.colour(),
                        appraisal.contested(),
                        appraisal.damageBonus())
                .stack(appraisal.stack() > 1 ? appraisal.stack() : null)
                .tradeable(appraisal.base().tradeable() ? null : false)
                .data(data == null ? null : Format.JSON.read(data.getBytes(UTF_8)));
        if (!appraisal.isPiece()) {
            return view;
        }
        String quality = appraisal.qualityKey();
        return view.quality(quality.equals(Item.NO_QUALITY) ? null : quality)
                .property(item.property())
                .prefix(attribute(appraisal.prefix()))
                .stat(attribute(appraisal.stat()))
                .upgrade(item.upgrade())
                .absorptionBonus(appraisal.absorptionBonus())
                .requirement(appraisal.requirement());
    }

    private @Nullable ItemAttribute attribute(Appraisal.@Nullable Shown shown) {
        return shown == null
                ? null
                : new ItemAttribute(
                        shown.roll().key(),
                        shown.name().of(reader),
                        shown.roll().roll(),
                        shown.value(),
                        shown.epic());
    }
}
