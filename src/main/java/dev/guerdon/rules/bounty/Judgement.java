package dev.guerdon.rules.bounty;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether a hero takes a bounty, why, and what would change its mind. */
public record Judgement(
        double score,
        Score terms,
        boolean accepts,
        Set<Objection> refusals,
        @Nullable Double odds,
        @Nullable Double oddsNeeded,
        List<Hint> hints) {
    public enum Objection {
        WARNING,
        GUARD,
        REWARD_TOO_LOW,
        WARNING_ZONE,
        ALREADY_HELD,
        PARTY_FULL,
        SCORE_TOO_LOW,
        ODDS_TOO_LOW
    }

    public static Judgement of(BountyRules rules, Hero hero, Offer offer, int potionsAffordable) {
        Score score = Score.of(rules, hero, offer);
        Set<Objection> objections = objections(rules, hero, offer, score.total());
        return new Judgement(
                score.total(),
                score.tidied(),
                objections.isEmpty(),
                objections,
                offer.dangerous() ? Readiness.odds(rules.readiness(), hero, offer) : null,
                offer.dangerous() ? Readiness.oddsNeeded(rules.readiness(), hero) : null,
                objections.isEmpty() ? List.of() : Hint.all(rules, hero, offer, potionsAffordable));
    }

    public static boolean wouldAccept(BountyRules rules, Hero hero, Offer offer) {
        return objections(rules, hero, offer, Score.of(rules, hero, offer).total())
                .isEmpty();
    }

    /**
     * Every reason for the hero to refuse. An unpaid march is the hero's own idea, so reward and score are not checked.
     */
    static Set<Objection> objections(BountyRules rules, Hero hero, Offer offer, double score) {
        Set<Objection> found = EnumSet.noneOf(Objection.class);
        boolean paid = !offer.unpaid();
        note(found, Objection.WARNING, offer.type() == Bounty.Type.WARNING);
        note(found, Objection.GUARD, hero.guard());
        note(
                found,
                Objection.REWARD_TOO_LOW,
                paid && offer.reward() < hero.level() * rules.choosing().minimumRewardPerLevel());
        note(found, Objection.WARNING_ZONE, keepsOut(rules, hero, offer));
        note(found, Objection.ALREADY_HELD, offer.type() == Bounty.Type.EXPLORE && offer.holders() > 0);
        note(found, Objection.PARTY_FULL, paid && offer.holders() >= offer.places());
        note(found, Objection.SCORE_TOO_LOW, paid && score <= rules.choosing().threshold());
        note(found, Objection.ODDS_TOO_LOW, !Readiness.dares(rules.readiness(), hero, offer));
        return found;
    }

    static boolean keepsOut(BountyRules rules, Hero hero, Offer offer) {
        return offer.inWarningZone() && rules.types().warning().keepsOut(hero.level());
    }

    private static void note(Set<Objection> found, Objection objection, boolean applies) {
        if (applies) {
            found.add(objection);
        }
    }
}
