package dev.guerdon.live.loot;

import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.NewItems;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.AutoPickup;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Room;
import dev.guerdon.rules.loot.Sharing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Delivers the drops of one kill or mining after they have been shared out: to a bag, the ground, a loot list, the mail
 * or a vote.
 */
final class DropDelivery {
    private final Command command;
    private final Account source;
    private final String reference;
    private final Inventories inventories;
    private final Ground.Pile pile;
    private final List<VoteEntity> votes = new ArrayList<>();

    DropDelivery(Command command, Account source, String reference, Inventories inventories) {
        this.command = command;
        this.source = source;
        this.reference = reference;
        this.inventories = inventories;
        this.pile = new Ground.Pile(command, reference);
    }

    /** Rows are read and saved in batches, so that the number of SQL statements does not grow with the drops. */
    List<Delivered> deliver(List<Sharing.Share> shares, List<String> voters) {
        inventories.readRoomInBagsAndLootLists(
                recipients(shares, false)
                        .filter(id -> inventories.of(id).bag().autoPickup().enabled())
                        .toList(),
                recipients(shares, true).toList());
        List<Delivered> delivered = new ArrayList<>();
        for (Sharing.Share share : shares) {
            Stack stack =
                    NewItems.create(command, share.drop().item(), share.drop().quantity());
            Stream<Delivered> parts;
            if (share.character() == null) {
                parts = Stream.of(putToVote(stack, voters));
            } else if (share.drop().contested()) {
                parts = inventories
                        .of(share.character())
                        .winStack(command.cause().about(reference), source, stack);
            } else {
                parts = pickUp(share.character(), stack);
            }
            parts.forEach(part -> delivered.add(part.shared(share.way())));
        }
        pile.save();
        votes.forEach(command::add);
        return delivered;
    }

    private static Stream<String> recipients(List<Sharing.Share> shares, boolean contested) {
        return shares.stream()
                .filter(share -> share.drop().contested() == contested)
                .map(Sharing.Share::character)
                .filter(Objects::nonNull);
    }

    private Stream<Delivered> pickUp(String character, Stack stack) {
        Inventory inventory = inventories.of(character);
        AutoPickup pickup = inventory.bag().autoPickup();
        Room room = pickup.enabled() ? inventory.bag().roomFor(stack.itemId()) : new Room(0, 1, 0);
        return pickup.place(stack.appraisal().type(), stack.quantity(), room).stream()
                .map(placement -> {
                    Stack part = stack.times(placement.quantity());
                    if (placement.place() == Placement.Place.BAG) {
                        inventory.receive(command.cause().about(reference), source, part.bundle());
                        return Delivered.to(character, part, placement);
                    }
                    GroundItemEntity fallen = pile.drop(source, part, character);
                    return new Delivered(
                            part,
                            Placement.Place.GROUND,
                            placement.reason(),
                            character,
                            null,
                            fallen.id,
                            fallen.expiresAt);
                });
    }

    private Delivered putToVote(Stack stack, List<String> voters) {
        VoteEntity vote = Votes.open(command, source, reference, stack, voters);
        votes.add(vote);
        return new Delivered(
                stack, Placement.Place.VOTE, Placement.Reason.CONTESTED, null, null, vote.id, vote.closesAt);
    }
}
