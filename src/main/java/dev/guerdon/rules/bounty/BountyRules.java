package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The bounties section of a ruleset. */
public record BountyRules(
        int ticksPerSecond,
        long startingTreasury,
        List<Integer> deadlineMinutes,
        int pointerRadius,
        Types types,
        Choosing choosing,
        Gate readiness,
        Terms terms) {
    public record Types(Paying explore, Paying kill, Paying defend, Paying rescue, Warning warning) {}

    public record Paying(long defaultReward, double danger, double fame, long xp) {}

    public record Warning(long fee, int radius, int belowLevel) {
        public boolean keepsOut(int level) {
            return level < belowLevel;
        }
    }

    public record Choosing(
            double threshold,
            double rewardUnit,
            double scalePerLevel,
            double curiosityBonus,
            double renownBonus,
            double distancePenalty,
            int lowHealthPercent,
            double lowHealthPenalty,
            long minimumRewardPerLevel,
            double companyRelief) {}

    public record Gate(
            double armourScale,
            double potionWeight,
            int potionsCounted,
            int potionsWanted,
            double allyWeight,
            int hopedCompanions,
            double havenScale,
            double braveOdds,
            double carefulOdds,
            double collapseShare,
            int nearStronghold) {}

    private static final Paying NOTHING = new Paying(0, 0, 0, 0);

    public Paying of(Bounty.Type type) {
        return switch (type) {
            case EXPLORE -> types.explore();
            case KILL -> types.kill();
            case DEFEND -> types.defend();
            case RESCUE -> types.rescue();
            case WARNING -> NOTHING;
        };
    }

    /** Checks the constraints that the section's JSON schema cannot express. */
    public List<Fault> faults() {
        List<Fault> faults = new ArrayList<>(Fault.under("/terms", terms.faults()));
        if (readiness.braveOdds() > readiness.carefulOdds()) {
            faults.add(new Fault(
                    "/readiness/braveOdds",
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("rules.atMostField", Phrase.label("carefulOdds"))));
        }
        return faults;
    }
}
