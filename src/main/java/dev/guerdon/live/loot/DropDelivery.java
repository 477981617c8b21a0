package dev.guerdon.live.loot;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.inventory.Bag;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.inventory.Winnings;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.loot.AutoPickup;
import dev.guerdon.rules.loot.Placement;
import dev.guerdon.rules.loot.Sharing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes shared drops to where they end up: a bag, the ground, a loot list, the mail or a vote. */
final class DropDelivery {
    private final Command command;
    private final Account source;
    private final Map<String, Bag> bags;
    private final String reference;
    private final Ground.Pile pile;
    private final List<VoteEntity> votes = new ArrayList<>();

    DropDelivery(Command command, Account source, String reference, Map<String, Bag> bags) {
        this.reference = reference;
        this.pile = new Ground.Pile(command, reference);
        this.command = command;
        this.source = source;
        this.bags = bags;
    }

    /** Rows are read and saved a kind at a time, so that the statements do not grow with the drops. */
    List<Delivered> deliver(List<Sharing.Share> shares, List<String> voters) {
        command.holdings()
                .readUnits(
                        Account.Kind.LOOT_LIST,
                        recipients(shares, share -> share.drop().contested()));
        if (!command.hasExternalBag()) {
            command.holdings()
                    .readUnits(
                            Account.Kind.BAG,
                            recipients(
                                    shares,
                                    share -> !share.drop().contested()
                                            && bag(share).autoPickup().enabled()));
        }
        List<Delivered> delivered = new ArrayList<>();
        for (Sharing.Share share : shares) {
            Stack stack = StoredItems.create(
                    command, share.drop().item(), share.drop().quantity());
            Stream<Delivered> parts;
            if (share.character() == null) {
                parts = Stream.of(putToVote(stack, voters));
            } else if (share.drop().contested()) {
                parts = Winnings.receive(command, source, share.character(), stack);
            } else {
                parts = pickUp(share.character(), bag(share), stack);
            }
            parts.forEach(part -> delivered.add(part.shared(share.way())));
        }
        pile.save();
        VoteEntity.persist(votes);
        return delivered;
    }

    private static List<String> recipients(List<Sharing.Share> shares, Predicate<Sharing.Share> wanted) {
        return shares.stream()
                .filter(wanted)
                .map(Sharing.Share::character)
                .filter(Objects::nonNull)
                .toList();
    }

    private Bag bag(Sharing.Share share) {
        return requireNonNull(bags.get(share.character()));
    }

    private Stream<Delivered> pickUp(String character, Bag bag, Stack stack) {
        AutoPickup pickup = bag.autoPickup();
        return pickup.place(stack.appraisal().type(), stack.quantity(), pickup.enabled() ? bag.freeSlots() : 0).stream()
                .map(placement -> {
                    Stack part = stack.times(placement.quantity());
                    if (placement.place() == Placement.Place.BAG) {
                        bag.put(source, part);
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
