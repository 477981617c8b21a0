package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.AssetMovement;
import dev.guerdon.contract.model.LedgerEntry;
import dev.guerdon.contract.model.LedgerTransaction;
import dev.guerdon.contract.model.MissingAsset;
import dev.guerdon.contract.model.Reversal;
import dev.guerdon.live.inventory.AssetNames;
import dev.guerdon.live.inventory.Belongings;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.ledger.History;
import dev.guerdon.live.ledger.Movement;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.FieldFault;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Undoes a transaction by posting the opposite movements. */
final class Reversals {
    private final Command command;
    private final LedgerTransaction original;
    private final Inventories inventories;
    private final ReversalPlan plan;

    /** What the transaction mailed is looked for in the mail first. */
    private final Set<ReversalPlan.Stake> mailed;

    private Reversals(Command command, String id, boolean locked) {
        this.command = command;
        this.original = reversible(Transactions.get(command, id));
        // A level is rewarded once ever, so its reward could not be earned again if it were taken back.
        List<Movement> movements = original.getMovements().stream()
                .map(this::movement)
                .filter(moved -> !moved.from().equals(LevelUps.SOURCE))
                .toList();
        Set<String> characters = movements.stream()
                .flatMap(moved -> Stream.of(moved.from(), moved.to()))
                .filter(account -> account.kind().isOfACharacter())
                .map(Account::owner)
                .collect(Collectors.toSet());
        this.inventories = Inventories.among(command, characters, locked);
        inventories.readBalances();
        inventories.readRoomInBags(characters);
        inventories.readMailAndLootLists();
        if (locked) {
            StoredItems.lockIfExternal(command, movements.stream().map(Movement::asset));
        }
        this.mailed = movements.stream()
                .filter(moved -> moved.to().isMail())
                .map(moved -> ReversalPlan.Stake.of(moved.to(), moved.asset()))
                .collect(Collectors.toSet());
        this.plan = new ReversalPlan(
                movements,
                inventories::has,
                stake -> belongings(stake.character()).units(stake.asset()));
    }

    /** Call it in a command that only reads. Its movements are then never stored. */
    static Reversal preview(Command command, String id) {
        return new Reversals(command, id, false).move();
    }

    static Reversal post(Command command, String id, boolean mayBePartial) {
        Transactions.lock(command, id);
        Reversals reversing = new Reversals(command, id, true);
        Reversal reversal = reversing.move();
        if (!reversal.getWhole() && !mayBePartial) {
            throw reversing.movedOn(reversal);
        }
        StoredItems.markRestored(command, reversing.itemsWith(ReversalPlan.Return::from));
        StoredItems.markDestroyed(command, reversing.itemsWith(ReversalPlan.Return::to));
        if (reversal.getWhole()) {
            PurchaseLog.remove(command, id);
        }
        PostedTransaction posted = new PostedTransaction(command);
        posted.reverses = id;
        posted.post(command);
        return reversal.id(posted.id);
    }

    private static LedgerTransaction reversible(LedgerTransaction found) {
        if (found.getReversedBy() != null) {
            throw new Refusal(ErrorCode.ALREADY_REVERSED, Phrase.of("trade.alreadyReversed", found.getReversedBy()));
        } else if (!found.getReversible()) {
            throw new Refusal(ErrorCode.NOT_REVERSIBLE, Phrase.of("trade.notReversible"));
        }
        return found;
    }

    private Movement movement(LedgerEntry entry) {
        Asset asset = new Asset(entry.getAsset(), requireNonNullElse(entry.getKey(), ""));
        return new Movement(
                command.cause(),
                Account.of(entry.getFrom()),
                Account.of(entry.getTo()),
                StoredItems.current(command, asset),
                entry.getQuantity());
    }

    private Belongings belongings(String character) {
        return new Belongings(command, inventories.of(character));
    }

    private Reversal move() {
        Cause cause = command.cause().about(original.getId());
        for (ReversalPlan.Return back : plan.returns) {
            Bundle.Line line = new Bundle.Line(back.asset(), back.quantity());
            if (back.from().kind().isOutsideTheGame()) {
                belongings(back.to().owner()).bring(cause, back.from(), line);
            } else {
                Belongings.Destination to = back.to().kind().isOutsideTheGame()
                        ? part -> back.to()
                        : belongings(back.to().owner()).asDestination();
                belongings(back.from().owner())
                        .take(cause, line, mailed.contains(ReversalPlan.Stake.of(back.from(), back.asset())), to);
            }
        }
        inventories
                .all()
                .forEach(inventory -> inventory.pack().forEach(excess -> inventory.mailFromBag(cause, excess)));
        return new Reversal(
                original.getId(),
                plan.isWhole(),
                command.movements().stream()
                        .map(moved -> new AssetMovement(
                                        moved.from().shown(),
                                        moved.to().shown(),
                                        moved.asset().kind(),
                                        moved.quantity())
                                .key(moved.asset().shownKey()))
                        .toList(),
                plan.shortfall.entrySet().stream()
                        .map(row -> traced(missing(row), row.getKey()))
                        .toList(),
                plan.withheld.entrySet().stream().map(Reversals::missing).toList());
    }

    /** The pieces that come from outside the game, or that go there. */
    private List<String> itemsWith(Function<ReversalPlan.Return, Account> side) {
        return plan.returns.stream()
                .filter(back ->
                        back.asset().isEquipment() && side.apply(back).kind().isOutsideTheGame())
                .map(back -> back.asset().key())
                .toList();
    }

    private static MissingAsset missing(Map.Entry<ReversalPlan.Stake, Long> row) {
        Asset asset = row.getKey().asset();
        return new MissingAsset(row.getKey().character(), asset.kind(), row.getValue()).key(asset.shownKey());
    }

    private MissingAsset traced(MissingAsset missing, ReversalPlan.Stake stake) {
        List<LedgerEntry> entries = original.getMovements();
        Optional<LedgerEntry> last = stake.asset().isEquipment()
                ? History.lastOfPiece(command.realm(), stake.asset().key())
                : History.lastSpending(
                        command.realm(),
                        stake.character(),
                        stake.asset(),
                        entries.get(entries.size() - 1).getId());
        return last.map(entry -> missing.movedTo(entry.getTo()).movedBy(entry.getTransaction()))
                .orElse(missing);
    }

    private Refusal movedOn(Reversal reversal) {
        List<Phrase> reasons = reversal.getShortfall().isEmpty()
                ? List.of(Phrase.of(
                        "trade.erasedSince", reversal.getWithheld().get(0).getCharacter()))
                : reversal.getShortfall().stream().map(this::inWords).toList();
        List<Fault> faults = reasons.stream()
                .map(reason ->
                        new Fault("/shortfall", Fault.Kind.NOT_ALLOWED, Phrase.of("trade.mustBePartial", reason)))
                .toList();
        return new Refusal(
                ErrorCode.ASSETS_MOVED_ON, Phrase.of("trade.movedOn", reasons.get(0)), FieldFault.all("body", faults));
    }

    private Phrase inWords(MissingAsset missing) {
        Phrase asset = AssetNames.of(command, new Asset(missing.getAsset(), requireNonNullElse(missing.getKey(), "")));
        Phrase lack = Phrase.of("trade.lacks", missing.getCharacter(), missing.getQuantity(), asset);
        if (missing.getMovedTo() == null) {
            return lack;
        }
        Account place = Account.of(missing.getMovedTo());
        Phrase where = place.kind().isOfACharacter()
                ? Phrase.of("trade.wentToCharacter", place.owner())
                : place.kind().isOutsideTheGame() ? Phrase.of("trade.leftTheGame") : Phrase.of("trade.wentToForge");
        return missing.getMovedBy() == null
                ? Phrase.of("trade.lacksSince", lack, where)
                : Phrase.of("trade.lacksSinceTransaction", lack, where, missing.getMovedBy());
    }
}
