package dev.guerdon.rules.bounty;

import dev.guerdon.rules.bounty.Payment.Purse;
import dev.guerdon.rules.bounty.Settlement.Part;
import dev.guerdon.rules.bounty.Settlement.Share;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every way that a reward leaves its bounty. Each takes the bounty off the board, so it settles once. */
final class Escrow {
    private static final String CAUSE = "bountySettlement";
    private static final Purse FORFEITS = Purse.Kind.SINK.of("forfeitedBounties");
    private static final Purse DEEDS = Purse.Kind.SOURCE.of("deeds");

    private Escrow() {}

    /** Equal shares for these holders and for the supporters near the work. Only holders get renown and XP, each in full. */
    static void complete(WorkingKingdom board, Bounty bounty, List<String> holders) {
        List<String> paid = Stream.concat(holders.stream(), supporters(board, bounty))
                .distinct()
                .toList();
        List<Share> shares = new ArrayList<>();
        for (int i = 0; i < paid.size(); i++) {
            boolean holder = i < holders.size();
            boolean deed = holder && bounty.progress().earned();
            shares.add(new Share(
                    paid.get(i),
                    holder ? Part.HOLDER : Part.SUPPORTER,
                    part(bounty.reward(), paid.size(), i),
                    deed ? bounty.xp() : 0,
                    deed ? bounty.renown() : 0));
        }
        settle(board, bounty, new Settlement(bounty.id(), Settlement.Ending.COMPLETED, board.tick, 0, 0, shares));
    }

    private static Stream<String> supporters(WorkingKingdom board, Bounty bounty) {
        long remembered = (long) bounty.terms().supportSeconds() * board.rules.ticksPerSecond();
        Footprint work = board.place(bounty);
        return board.heroes.values().stream()
                .filter(hero -> !hero.dead()
                        && hero.mind().helpedTick() != null
                        && board.tick - hero.mind().helpedTick() < remembered)
                .filter(hero -> work.within(bounty.terms().supportRadius(), hero.position()))
                .map(Hero::id);
    }

    /** A granted bounty cost the treasury nothing, and returns nothing to it. */
    static void refund(WorkingKingdom board, Bounty bounty, Settlement.Ending ending) {
        long back = bounty.granted() ? 0 : bounty.reward();
        settle(board, bounty, new Settlement(bounty.id(), ending, board.tick, back, bounty.reward() - back, List.of()));
    }

    /** Those on their way share a part of the refund. There is none once a watch has begun. */
    static Settlement cancellation(WorkingKingdom board, Bounty bounty) {
        boolean forfeit = bounty.granted()
                || (bounty.type() == Bounty.Type.DEFEND && bounty.progress().ticks() > 0);
        List<String> walkers = forfeit ? List.of() : bounty.holders();
        long back = forfeit ? 0 : bounty.reward();
        long forWalking = walkers.isEmpty() ? 0 : back * bounty.terms().walkersPercent() / 100;
        List<Share> shares = IntStream.range(0, walkers.size())
                .mapToObj(i -> new Share(walkers.get(i), Part.WALKER, part(forWalking, walkers.size(), i), 0, 0))
                .toList();
        return new Settlement(
                bounty.id(),
                Settlement.Ending.CANCELLED,
                board.tick,
                back - forWalking,
                bounty.reward() - back,
                shares);
    }

    /** Left-over coins go one each to the first. */
    private static long part(long gold, int count, int index) {
        return gold / count + (index < gold % count ? 1 : 0);
    }

    static void settle(WorkingKingdom board, Bounty bounty, Settlement settlement) {
        Purse escrow = Purse.Kind.ESCROW.of(bounty.id());
        board.pay(CAUSE, escrow, Purse.TREASURY, settlement.toTreasury(), bounty);
        board.pay(CAUSE, escrow, FORFEITS, settlement.forfeited(), bounty);
        for (Share share : settlement.shares()) {
            Purse hero = Purse.Kind.HERO.of(share.hero());
            board.pay(CAUSE, escrow, hero, share.gold(), bounty);
            board.record(new Payment(CAUSE, DEEDS, hero, Payment.Currency.XP, share.xp(), bounty));
            board.record(new Payment(CAUSE, DEEDS, hero, Payment.Currency.RENOWN, share.renown(), bounty));
        }
        board.bounties.remove(bounty.id());
        board.settled.add(new Settlement.Closed(bounty, settlement));
    }
}
