package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.Balances;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.Delivery;
import dev.guerdon.contract.model.HolderWarning;
import dev.guerdon.contract.model.ItemAppraisal;
import dev.guerdon.contract.model.ItemStack;
import dev.guerdon.contract.model.ItemsToCreate;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Standing;
import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.views.ItemViews;
import dev.guerdon.views.Sentences;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stacks, deliveries and balances as the contract shows them, in the caller's language. */
public record InventoryViews(Command command, AcceptedLanguages reader) {
    private static final Sentences<Placement.Reason> REASONS = new Sentences<>("loot", Placement.Reason.class);
    private static final Sentences<Sharing.Way> WAYS = new Sentences<>("loot", Sharing.Way.class);

    public static InventoryViews of(Command command, @Nullable String acceptLanguage) {
        return new InventoryViews(command, new AcceptedLanguages(acceptLanguage));
    }

    /** Wraps work that delivers items, converting its result to the contract's {@link Deliveries}. */
    public static Function<Command, Deliveries> delivering(
            @Nullable String acceptLanguage, Function<Command, List<Delivered>> work) {
        return command -> new Deliveries(
                command.ruleset().ref(), of(command, acceptLanguage).deliveries(work.apply(command)));
    }

    public static NewItems.Wanted wanted(ItemsToCreate items, String pointer) {
        return new NewItems.Wanted(ItemViews.item(items.getItem()), items.getQuantity(), pointer);
    }

    /** Null if there are none, which leaves the field out of the answer. */
    public @Nullable List<HolderWarning> warnings(List<OtherHolder> otherHolders) {
        return otherHolders.isEmpty()
                ? null
                : otherHolders.stream().map(this::warning).toList();
    }

    private HolderWarning warning(OtherHolder other) {
        String text = Wording.in(reader.ofSentences(), Phrase.of("items.heldByAnother", other.holder(), other.user()));
        return new HolderWarning("heldByAnother", other.itemId(), other.holder(), text);
    }

    public Balances balances(String character) {
        Holdings holdings = command.holdings();
        Account purse = Account.Kind.CHARACTER.of(character);
        Map<String, Long> materials =
                holdings.contents(purse, asset -> asset.kind().equals(Bundle.MATERIAL));
        Map<String, Long> shards =
                holdings.contents(purse, asset -> asset.kind().equals(Bundle.SHARD));
        return new Balances(
                        holdings.balance(purse, Asset.GOLD),
                        holdings.balance(purse, Asset.XP),
                        holdings.balance(purse, Asset.INVESTMENT_POINTS),
                        materials,
                        shards)
                .currencies(holdings.currencies(purse, command.ruleset().hasOwnCurrencies()))
                .tracks(new Standing(command, character).onEveryTrack());
    }

    public ItemStack stack(Stack stack) {
        return new ItemStack(stack.itemId(), stack.quantity(), appraisal(stack));
    }

    public List<ItemStack> stacks(List<Stack> stacks) {
        return stacks.stream().map(this::stack).toList();
    }

    public List<Delivery> deliveries(List<Delivered> delivered) {
        return delivered.stream().map(this::delivery).toList();
    }

    private Delivery delivery(Delivered delivered) {
        Stack stack = delivered.stack();
        Sharing.Way way = delivered.way();
        List<String> who = List.of(requireNonNullElse(delivered.character(), ""));
        boolean undecided = delivered.place() == Placement.Place.VOTE;
        boolean external = delivered.place() == Placement.Place.BAG && command.hasExternalBag();
        String place = external ? "externalBag" : EnumNames.camelCase(delivered.place());
        String text = (way == null || undecided ? "" : WAYS.say(reader.ofSentences(), way, who) + " ")
                + REASONS.say(reader.ofSentences(), delivered.reason(), who);
        Delivery view = new Delivery(
                        stack.itemId(),
                        stack.quantity(),
                        appraisal(stack),
                        place,
                        EnumNames.camelCase(delivered.reason()),
                        text)
                .character(delivered.character())
                .sharing(way == null ? null : EnumNames.camelCase(way))
                .expiresAt(delivered.until());
        return undecided ? view.vote(delivered.placeId()) : view.groundItem(delivered.placeId());
    }

    private ItemAppraisal appraisal(Stack stack) {
        return new ItemViews(reader).appraisal(stack.ruleset(), stack.appraisal());
    }
}
