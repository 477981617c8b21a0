package dev.guerdon.rules.bounty;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Heroes make up their minds: holders whether to stay, and the idle what to take. */
final class HeroChoices {
    private static final Set<Judgement.Objection> ONLY_THE_ODDS = Set.of(Judgement.Objection.ODDS_TOO_LOW);

    /** Best last. */
    private enum Interest {
        DECLINES,
        HESITATES,
        ACCEPTS
    }

    private record Option(Bounty bounty, Offer offer, Interest interest, double score) {
        boolean beats(@Nullable Option other) {
            return other == null
                    || (interest == other.interest ? score > other.score : interest.compareTo(other.interest) > 0);
        }
    }

    private final WorkingKingdom board;
    private final BountyRules rules;
    private final OfferBuilder offers;

    /** They choose again from the next tick, so that the order to give up reaches the game. */
    private final Set<String> justGaveUp = new HashSet<>();

    private HeroChoices(WorkingKingdom board) {
        this.board = board;
        this.rules = board.rules;
        this.offers = new OfferBuilder(board);
    }

    /** The idle choose in the order of their ids, each seeing the choices before it. */
    static void make(WorkingKingdom board) {
        HeroChoices choices = new HeroChoices(board);
        for (Bounty bounty : board.openBounties()) {
            bounty.holders().forEach(holder -> choices.reconsider(board.bounty(bounty.id()), board.hero(holder)));
            Expedition.leaveIfReady(board, board.bounty(bounty.id()), choices::goesAlone);
        }
        Set<String> holders = board.holders();
        for (Hero hero : List.copyOf(board.heroes.values())) {
            if (isIdle(hero, holders) && !choices.justGaveUp.contains(hero.id())) {
                choices.choose(hero);
            }
        }
    }

    static boolean isIdle(Hero hero, Set<String> holders) {
        return hero.inTheField() && !hero.controlled() && !hero.guard() && !holders.contains(hero.id());
    }

    private void reconsider(Bounty bounty, Hero holder) {
        Offer offer = offers.of(bounty, holder);
        Decision.Kind why = holder.controlled() ? null : reasonToStop(holder, offer);
        if (why != null) {
            giveUp(bounty, holder, why, offer);
        }
    }

    /** A hero that stayed on work which a warning has come to cover would have an order that it cannot obey. */
    private Decision.@Nullable Kind reasonToStop(Hero hero, Offer offer) {
        if (Judgement.keepsOut(rules, hero, offer)) {
            return Decision.Kind.KEEPS_OUT;
        }
        return Readiness.collapsed(rules.readiness(), hero, offer) ? Decision.Kind.ODDS_COLLAPSED : null;
    }

    /** For the one holder of an expedition that has just left. */
    private void goesAlone(Bounty departed) {
        Hero volunteer = board.hero(departed.holders().get(0));
        Offer alone = offers.of(departed, volunteer);
        if (!volunteer.controlled() && !Readiness.dares(rules.readiness(), volunteer, alone)) {
            giveUp(departed, volunteer, Decision.Kind.LEFT_ALONE, alone);
        }
    }

    private void giveUp(Bounty bounty, Hero holder, Decision.Kind why, Offer offer) {
        board.put(bounty.leftBy(holder.id(), true));
        justGaveUp.add(holder.id());
        board.decisions.add(new Decision(board.tick, holder.id(), why, bounty.id(), null, judge(holder, offer)));
    }

    private void choose(Hero hero) {
        Option best = bestOption(hero);
        Thing stronghold = hero.mind().marchOn() == null
                ? null
                : board.things.get(hero.mind().marchOn());
        if (best != null && best.interest() == Interest.ACCEPTS) {
            HolderAssignment.take(board, best.bounty(), hero);
            board.decisions.add(new Decision(
                    board.tick, hero.id(), Decision.Kind.TAKES, best.bounty().id(), null, judge(hero, best.offer())));
        } else if (stronghold != null && stronghold.kind() == Thing.Kind.STRONGHOLD) {
            weighMarch(hero, stronghold);
        } else if (best != null) {
            passOver(
                    hero.with(hero.mind().withMarch(null, false)),
                    best.offer(),
                    best.bounty().id(),
                    null);
        } else {
            board.put(hero.with(hero.mind().withoutPlans()));
        }
    }

    /** Of equal scores, the oldest bounty. */
    private @Nullable Option bestOption(Hero hero) {
        Option best = null;
        for (Bounty bounty : board.bounties.values()) {
            if (bounty.type() != Bounty.Type.WARNING) {
                Offer offer = offers.of(bounty, hero);
                double score = Score.of(rules, hero, offer).total();
                Set<Judgement.Objection> objections = Judgement.objections(rules, hero, offer, score);
                Option option = new Option(
                        bounty,
                        offer,
                        objections.isEmpty()
                                ? Interest.ACCEPTS
                                : objections.equals(ONLY_THE_ODDS) ? Interest.HESITATES : Interest.DECLINES,
                        score);
                best = option.beats(best) ? option : best;
            }
        }
        return best;
    }

    private void weighMarch(Hero hero, Thing stronghold) {
        Offer offer = offers.ofMarch(stronghold, hero);
        if (hero.mind().marching()) {
            Decision.Kind why = reasonToStop(hero, offer);
            if (why != null) {
                board.put(hero.with(hero.mind().withMarch(null, false)));
                board.decisions.add(
                        new Decision(board.tick, hero.id(), why, null, stronghold.id(), judge(hero, offer)));
            }
        } else if (Judgement.wouldAccept(rules, hero, offer)) {
            board.put(hero.with(hero.mind().withMarch(stronghold.id(), true).withRefusal(null, 0)));
            board.decisions.add(new Decision(
                    board.tick, hero.id(), Decision.Kind.MARCHES, null, stronghold.id(), judge(hero, offer)));
        } else {
            passOver(hero, offer, null, stronghold.id());
        }
    }

    /** A refusal is told once, until its reasons change. A hero that only lacks potions goes to buy them. */
    private void passOver(Hero hero, Offer offer, @Nullable String bounty, @Nullable String stronghold) {
        Set<Judgement.Objection> objections = Judgement.objections(
                rules, hero, offer, Score.of(rules, hero, offer).total());
        String refusal = (bounty != null ? "bounty " + bounty : "march " + stronghold) + " " + objections;
        boolean hesitates = objections.equals(ONLY_THE_ODDS);
        int potions = hesitates && board.potionsAffordable(hero) > 0
                ? judge(hero, offer).hints().stream()
                        .mapToInt(Hint::potionsAlone)
                        .sum()
                : 0;
        if (!refusal.equals(hero.mind().passedOver())) {
            board.decisions.add(new Decision(
                    board.tick,
                    hero.id(),
                    hesitates ? Decision.Kind.HESITATES : Decision.Kind.DECLINES,
                    bounty,
                    stronghold,
                    judge(hero, offer)));
        }
        board.put(hero.with(hero.mind().withRefusal(refusal, potions)));
    }

    private Judgement judge(Hero hero, Offer offer) {
        return Judgement.of(rules, hero, offer, board.potionsAffordable(hero));
    }
}
