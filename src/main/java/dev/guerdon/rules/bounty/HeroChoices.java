package dev.guerdon.rules.bounty;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The heroes' decisions for one tick: holders decide whether to keep their bounty, and idle heroes which to take. */
final class HeroChoices {
    private static final Set<Judgement.Objection> ONLY_THE_ODDS = Set.of(Judgement.Objection.ODDS_TOO_LOW);

    /** In rising order of interest. */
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

    private final WorkingKingdom working;
    private final BountyRules rules;
    private final OfferBuilder offers;

    /**
     * Heroes who gave up in this tick. They choose again only in the next, so that the game sees the order to give up.
     */
    private final Set<String> justGaveUp = new HashSet<>();

    private HeroChoices(WorkingKingdom working) {
        this.working = working;
        this.rules = working.rules;
        this.offers = new OfferBuilder(working);
    }

    /** Idle heroes choose in the order of their ids, and each sees the choices made before its own. */
    static void make(WorkingKingdom working) {
        HeroChoices choices = new HeroChoices(working);
        for (Bounty bounty : working.openBounties()) {
            bounty.holders().forEach(holder -> choices.reconsider(working.bounty(bounty.id()), working.hero(holder)));
            Expedition.leaveIfReady(working, working.bounty(bounty.id()), choices::goesAlone);
        }
        Set<String> holders = working.holders();
        for (Hero hero : List.copyOf(working.heroes.values())) {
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

    /**
     * Null if the hero carries on. A hero whom a warning now keeps out must stop, since it could not obey its order.
     */
    private Decision.@Nullable Kind reasonToStop(Hero hero, Offer offer) {
        if (Judgement.keepsOut(rules, hero, offer)) {
            return Decision.Kind.KEEPS_OUT;
        }
        return Readiness.collapsed(rules.readiness(), hero, offer) ? Decision.Kind.ODDS_COLLAPSED : null;
    }

    /** The only member of a departing expedition checks its odds again, this time without companions. */
    private void goesAlone(Bounty departed) {
        Hero volunteer = working.hero(departed.holders().get(0));
        Offer alone = offers.of(departed, volunteer);
        if (!volunteer.controlled() && !Readiness.dares(rules.readiness(), volunteer, alone)) {
            giveUp(departed, volunteer, Decision.Kind.LEFT_ALONE, alone);
        }
    }

    private void giveUp(Bounty bounty, Hero holder, Decision.Kind why, Offer offer) {
        working.put(bounty.leftBy(holder.id(), true));
        justGaveUp.add(holder.id());
        working.decisions.add(new Decision(working.tick, holder.id(), why, bounty.id(), null, judge(holder, offer)));
    }

    private void choose(Hero hero) {
        Option best = bestOption(hero);
        Thing stronghold = hero.mind().marchOn() == null
                ? null
                : working.things.get(hero.mind().marchOn());
        if (best != null && best.interest() == Interest.ACCEPTS) {
            HolderAssignment.take(working, best.bounty(), hero);
            working.decisions.add(new Decision(
                    working.tick, hero.id(), Decision.Kind.TAKES, best.bounty().id(), null, judge(hero, best.offer())));
        } else if (stronghold != null && stronghold.kind() == Thing.Kind.STRONGHOLD) {
            weighMarch(hero, stronghold);
        } else if (best != null) {
            passOver(
                    hero.with(hero.mind().withMarch(null, false)),
                    best.offer(),
                    best.bounty().id(),
                    null);
        } else {
            working.put(hero.with(hero.mind().withoutPlans()));
        }
    }

    /** The bounty that interests the hero most, the oldest if several tie. Null if there is none. */
    private @Nullable Option bestOption(Hero hero) {
        Option best = null;
        for (Bounty bounty : working.bounties.values()) {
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
                working.put(hero.with(hero.mind().withMarch(null, false)));
                working.decisions.add(
                        new Decision(working.tick, hero.id(), why, null, stronghold.id(), judge(hero, offer)));
            }
        } else if (Judgement.wouldAccept(rules, hero, offer)) {
            working.put(hero.with(hero.mind().withMarch(stronghold.id(), true).withRefusal(null, 0)));
            working.decisions.add(new Decision(
                    working.tick, hero.id(), Decision.Kind.MARCHES, null, stronghold.id(), judge(hero, offer)));
        } else {
            passOver(hero, offer, null, stronghold.id());
        }
    }

    /**
     * Records that the hero turned an offer down, unless its last refusal was the same. A hero that only lacks potions
     * is sent to buy them.
     */
    private void passOver(Hero hero, Offer offer, @Nullable String bounty, @Nullable String stronghold) {
        Set<Judgement.Objection> objections = Judgement.objections(
                rules, hero, offer, Score.of(rules, hero, offer).total());
        String refusal = (bounty != null ? "bounty " + bounty : "march " + stronghold) + " " + objections;
        boolean hesitates = objections.equals(ONLY_THE_ODDS);
        int potions = hesitates && working.potionsAffordable(hero) > 0
                ? judge(hero, offer).hints().stream()
                        .mapToInt(Hint::potionsAlone)
                        .sum()
                : 0;
        if (!refusal.equals(hero.mind().passedOver())) {
            working.decisions.add(new Decision(
                    working.tick,
                    hero.id(),
                    hesitates ? Decision.Kind.HESITATES : Decision.Kind.DECLINES,
                    bounty,
                    stronghold,
                    judge(hero, offer)));
        }
        working.put(hero.with(hero.mind().withRefusal(refusal, potions)));
    }

    private Judgement judge(Hero hero, Offer offer) {
        return Judgement.of(rules, hero, offer, working.potionsAffordable(hero));
    }
}
