package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.values.Amounts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * All that a character holds, wherever it lies, for the few commands that go over a player's head: a reversal, an
 * export and an erasure. Nothing here asks whether an asset is tradeable.
 */
public record Belongings(Command command, Inventory inventory) {
    /** Where a line that is taken goes. It is asked once for each part that is moved. */
    public interface Destination {
        Account accept(Bundle.Line line);
    }

    /** In all its places. The game is trusted to have any plain item in a bag that it keeps. */
    public long units(Asset asset) {
        return places(asset, false).stream()
                .mapToLong(place -> unitsIn(place, asset))
                .sum();
    }

    /** Takes from each place in turn. The character must have that many {@link #units}. */
    public void take(Cause cause, Bundle.Line line, boolean mailFirst, Destination to) {
        long left = line.quantity();
        for (Account place : places(line.asset(), mailFirst)) {
            Bundle.Line part = new Bundle.Line(line.asset(), Math.min(left, unitsIn(place, line.asset())));
            if (part.quantity() > 0) {
                Account from = place.kind() == Account.Kind.BAG ? inventory.release(part) : place;
                HeldItems.move(command, cause, from, to.accept(part), part);
                left -= part.quantity();
            }
        }
    }

    /** Items arrive unpacked, or by mail where only the game knows the room in a bag. */
    public Destination asDestination() {
        return line -> line.isItem() && command.hasExternalBag() ? inventory.mailFor(line) : inventory.expect(line, 0);
    }

    public void bring(Cause cause, Account from, Bundle.Line line) {
        HeldItems.move(command, cause, from, asDestination().accept(line), line);
    }

    private List<Account> places(Asset asset, boolean mailFirst) {
        if (!new Bundle.Line(asset, 1).isItem()) {
            return List.of(inventory.purse());
        }
        Account bag = inventory.bag().account();
        return mailFirst
                ? List.of(inventory.mail(), bag, inventory.lootList())
                : List.of(bag, inventory.mail(), inventory.lootList());
    }

    private long unitsIn(Account place, Asset asset) {
        if (place.kind() == Account.Kind.CHARACTER) {
            return command.holdings().balance(place, asset);
        } else if (place.kind().hasBalance()) {
            return HeldItems.units(command, place, asset.key());
        } else if (!asset.isEquipment()) {
            return Amounts.MAX;
        }
        return PieceHistory.lastPlace(command, asset.key()).equals(Optional.of(place)) ? 1 : 0;
    }

    public List<Stack> lootList() {
        return Winnings.lootList(command, inventory);
    }

    public List<Stack> mail() {
        return StoredItems.describe(
                command, HeldItems.contents(command, inventory.mail()).entrySet());
    }

    /** Moves everything to the sink, and forgets the bag's settings. */
    public void surrender(Account sink) {
        List<String> itemIds = new ArrayList<>();
        for (Account place :
                List.of(inventory.purse(), inventory.bag().account(), inventory.lootList(), inventory.mail())) {
            Map<Asset, Long> held = new TreeMap<>(Comparator.comparing(Asset::toString));
            command.holdings().eachPart(place, (asset, quantity) -> held.merge(asset, quantity, Long::sum));
            held.forEach((asset, quantity) -> command.move(command.cause(), place, sink, asset, quantity));
            held.keySet().stream().filter(Asset::isEquipment).forEach(piece -> itemIds.add(piece.key()));
        }
        StoredItems.markDestroyed(command, itemIds);
        command.find(BagSettingsEntity.class, inventory.character().id).ifPresent(BagSettingsEntity::delete);
    }
}
