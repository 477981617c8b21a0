package dev.guerdon.rules.bounty;

import dev.guerdon.rules.bounty.Payment.Purse;
import dev.guerdon.rules.bounty.Settlement.Part;
import dev.guerdon.rules.bounty.Settlement.Share;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pays out or refunds the reward that a bounty holds. Settling also removes the bounty, so it cannot be paid twice. */
final class Escrow {
    private static final String CAUSE = "bountySettlement";
    private static final Purse FORFEITS = Purse.Kind.SINK.of("forfeitedBounties");
    private static final Purse DEEDS = Purse.Kind.SOURCE.of("deeds");

    private Escrow() {}

    /**
     * Splits the gold equally among these holders and the supporters: nearby heroes who recently helped another hero.
     * If renown and XP were earned, each holder gets them in full, and supporters get none.
     */
    static void complete(WorkingKingdom working, Bounty bounty, List<String> holders) {
        List<String> paid = Stream.concat(holders.stream(), supporters(working, bounty))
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
        settle(working, bounty, new Settlement(bounty.id(), Settlement.Ending.COMPLETED, working.tick, 0, 0, shares));
    }

    private static Stream<String> supporters(WorkingKingdom working, Bounty bounty) {
        long remembered = (long) bounty.terms().supportSeconds() * working.rules.ticksPerSecond();
        Footprint work = working.place(bounty);
        return working.heroes.values().stream()
                .filter(hero -> !hero.dead()
                        && hero.mind().helpedTick() != null
                        && working.tick - hero.mind().helpedTick() < remembered)
                .filter(hero -> work.within(bounty.terms().supportRadius(), hero.position()))
                .map(Hero::id);
    }

    /** A granted bounty cost the treasury nothing, and returns nothing to it. */
    static void refund(WorkingKingdom working, Bounty bounty, Settlement.Ending ending) {
        long back = bounty.granted() ? 0 : bounty.reward();
        settle(
                working,
                bounty,
                new Settlement(bounty.id(), ending, working.tick, back, bounty.reward() - back, List.of()));
    }

    /**
     * Works out what cancelling would pay: the holders share a percentage of the reward, and the treasury gets the
     * rest. The whole reward is forfeited if the bounty was granted or its watch has begun.
     */
    static Settlement cancellation(WorkingKingdom working, Bounty bounty) {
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
                working.tick,
                back - forWalking,
                bounty.reward() - back,
                shares);
    }

    /** One of {@code count} equal shares. The remainder goes to the first recipients, one coin each. */
    private static long part(long gold, int count, int index) {
        return gold / count + (index < gold % count ? 1 : 0);
    }

    static void settle(WorkingKingdom working, Bounty bounty, Settlement settlement) {
        Purse escrow = Purse.Kind.ESCROW.of(bounty.id());
        working.pay(CAUSE, escrow, Purse.TREASURY, settlement.toTreasury(), bounty);
        working.pay(CAUSE, escrow, FORFEITS, settlement.forfeited(), bounty);
        for (Share share : settlement.shares()) {
            Purse hero = Purse.Kind.HERO.of(share.hero());
            working.pay(CAUSE, escrow, hero, share.gold(), bounty);
            working.record(new Payment(CAUSE, DEEDS, hero, Payment.Currency.XP, share.xp(), bounty));
            working.record(new Payment(CAUSE, DEEDS, hero, Payment.Currency.RENOWN, share.renown(), bounty));
        }
        working.bounties.remove(bounty.id());
        working.settled.add(new Settlement.Closed(bounty, settlement));
    }
}
