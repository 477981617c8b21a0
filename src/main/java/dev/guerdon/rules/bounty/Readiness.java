package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNullElse;

/** A hero's estimate of its odds at dangerous work. It never sees the reward, so no reward can change it. */
final class Readiness {
    private Readiness() {}

    static double odds(BountyRules.Gate gate, Hero hero, Offer offer) {
        double strength = hero.attack()
                * (hero.healthPercent() / 100)
                * (1 + hero.armour() / gate.armourScale())
                * (1 + gate.potionWeight() * Math.min(hero.potions(), gate.potionsCounted()));
        double power = strength * (1 + gate.allyWeight() * allies(gate, offer));
        double opposition = requireNonNullElse(offer.threat(), 0) * (1 + offer.havenDistance() / gate.havenScale());
        return opposition == 0 ? 1 : Score.tidy(power / (power + opposition));
    }

    /**
     * While a party gathers, a hero counts on a few more companions than have joined. Otherwise nobody would join
     * first.
     */
    private static int allies(BountyRules.Gate gate, Offer offer) {
        return Math.max(offer.holders(), Math.min(offer.holders() + gate.hopedCompanions(), offer.gatheringFor() - 1));
    }

    static double oddsNeeded(BountyRules.Gate gate, Hero hero) {
        return Score.tidy(gate.braveOdds() + (gate.carefulOdds() - gate.braveOdds()) * hero.safety());
    }

    static boolean dares(BountyRules.Gate gate, Hero hero, Offer offer) {
        return !offer.dangerous() || odds(gate, hero, offer) >= oddsNeeded(gate, hero);
    }

    /**
     * Whether the odds have fallen so far that the hero gives up. The limit is a share of the odds needed to accept, so
     * that a small wound does not make a hero quit and rejoin over and over.
     */
    static boolean collapsed(BountyRules.Gate gate, Hero hero, Offer offer) {
        return offer.dangerous() && odds(gate, hero, offer) < oddsNeeded(gate, hero) * gate.collapseShare();
    }
}
