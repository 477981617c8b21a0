package dev.guerdon.views;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.Delivery;
import dev.guerdon.contract.model.ItemAppraisal;
import dev.guerdon.contract.model.ItemAttribute;
import dev.guerdon.contract.model.ItemNames;
import dev.guerdon.contract.model.ItemRoll;
import dev.guerdon.contract.model.ItemSpec;
import dev.guerdon.contract.model.ItemStack;
import dev.guerdon.contract.model.ItemsToCreate;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Items as the contract shows them, in one language. */
public record ItemViews(Language language) {
    private static final Sentences<Placement.Reason> REASONS = new Sentences<>("loot", Placement.Reason.class);
    private static final Sentences<Sharing.Way> WAYS = new Sentences<>("loot", Sharing.Way.class);

    public static ItemViews in(@Nullable String acceptLanguage) {
        return new ItemViews(Language.preferred(acceptLanguage));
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

    public static StoredItems.Wanted wanted(ItemsToCreate items, String pointer) {
        return new StoredItems.Wanted(item(items.getItem()), items.getQuantity(), pointer);
    }

    private static Item.@Nullable Roll roll(@Nullable ItemRoll roll) {
        return roll == null ? null : new Item.Roll(roll.getKey(), roll.getRoll());
    }

    public ItemAppraisal appraisal(String ruleset, Appraisal appraisal) {
        Item item = appraisal.item();
        ItemNames names = new ItemNames(appraisal.name(Language.ENGLISH), appraisal.name(Language.FRENCH));
        ItemAppraisal view = new ItemAppraisal(
                ruleset,
                item.base(),
                appraisal.base().type(),
                language == Language.FRENCH ? names.getFr() : names.getEn(),
                names,
                appraisal.rarity().key(),
                appraisal.colour(),
                appraisal.contested(),
                appraisal.damageBonus());
        return !appraisal.type().isEquipment()
                ? view
                : view.quality(appraisal.qualityKey())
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
                        shown.name().in(language),
                        shown.roll().roll(),
                        shown.value(),
                        shown.epic());
    }

    public ItemStack stack(Stack stack) {
        return new ItemStack(stack.itemId(), stack.quantity(), appraisal(stack.ruleset(), stack.appraisal()));
    }

    public List<ItemStack> stacks(List<Stack> stacks) {
        return stacks.stream().map(this::stack).toList();
    }

    public Deliveries deliveries(Command command, List<Delivered> delivered) {
        return new Deliveries(
                command.ruleset().ref(),
                delivered.stream().map(one -> delivery(command, one)).toList());
    }

    private Delivery delivery(Command command, Delivered delivered) {
        Stack stack = delivered.stack();
        Sharing.Way way = delivered.way();
        List<String> who = List.of(requireNonNullElse(delivered.character(), ""));
        boolean undecided = delivered.place() == Placement.Place.VOTE;
        boolean external = delivered.place() == Placement.Place.BAG && command.hasExternalBag();
        String text = (way == null || undecided ? "" : WAYS.say(language, way, who) + " ")
                + REASONS.say(language, delivered.reason(), who);
        Delivery view = new Delivery(
                        stack.itemId(),
                        stack.quantity(),
                        appraisal(stack.ruleset(), stack.appraisal()),
                        external ? "externalBag" : EnumNames.camelCase(delivered.place()),
                        EnumNames.camelCase(delivered.reason()),
                        text)
                .character(delivered.character())
                .sharing(way == null ? null : EnumNames.camelCase(way))
                .expiresAt(delivered.until());
        return undecided ? view.vote(delivered.placeId()) : view.groundItem(delivered.placeId());
    }
}
