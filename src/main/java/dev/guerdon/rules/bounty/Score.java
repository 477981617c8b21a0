package dev.guerdon.rules.bounty;

/** How much a hero wants a bounty, term by term. */
public record Score(
        double reward,
        double glory,
        double danger,
        double curiosity,
        double renown,
        double distance,
        double lowHealth) {
    /** Sums are rounded to nine decimals, so that floating-point error cannot push a score over a threshold. */
    private static final double PRECISION = 1e9;

    static Score of(BountyRules rules, Hero hero, Offer offer) {
        BountyRules.Choosing choosing = rules.choosing();
        BountyRules.Paying type = rules.of(offer.type());
        double scale = Math.max(1, choosing.scalePerLevel() * hero.level());
        double ownShare = offer.reward() / (offer.holders() + 1.0);
        double feared =
                offer.stronghold() ? type.danger() / (1 + choosing.companyRelief() * offer.holders()) : type.danger();
        return new Score(
                ownShare / choosing.rewardUnit() / scale * hero.greed(),
                type.fame() * hero.glory(),
                -feared * hero.safety(),
                offer.type() == Bounty.Type.EXPLORE ? choosing.curiosityBonus() * hero.curiosity() : 0,
                choosing.renownBonus(),
                -choosing.distancePenalty() * offer.distance() / scale,
                hero.healthPercent() < choosing.lowHealthPercent() ? -choosing.lowHealthPenalty() * type.danger() : 0);
    }

    double total() {
        return tidy(reward + glory + danger + curiosity + renown + distance + lowHealth);
    }

    Score tidied() {
        return new Score(
                tidy(reward),
                tidy(glory),
                tidy(danger),
                tidy(curiosity),
                tidy(renown),
                tidy(distance),
                tidy(lowHealth));
    }

    /** Rounds to nine decimals. Adding 0.0 turns a negative zero into a positive one. */
    public static double tidy(double value) {
        return Math.rint(value * PRECISION) / PRECISION + 0.0;
    }
}
