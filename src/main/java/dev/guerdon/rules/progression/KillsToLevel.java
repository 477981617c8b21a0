package dev.guerdon.rules.progression;

import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.values.Amounts;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fraction;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The kills that take a character from the first level of a track to each of the others. */
public record KillsToLevel(List<Reached> levels, @Nullable Integer stuckAt) {
    /** A monster's share of the kills, at the levels from {@code fromLevel} to {@code toLevel}. */
    public record Hunted(Prey monster, int weight, int fromLevel, int toLevel) {}

    public record Hunt(List<Hunted> mix, int partySize, Boost boost) {}

    /** {@code kills} counts from the first level. */
    public record Reached(int level, long total, Fraction xpPerKill, long kills) {}

    /** Each kill counts for the average of the mix. {@code spend} is told of the work, and may throw. */
    public static KillsToLevel of(ProgressionRules rules, Track track, Hunt hunt, LongConsumer spend) {
        List<Award> awards = rules.onKill().stream()
                .filter(award -> award.track().key().equals(track.key()))
                .toList();
        List<Reached> levels = new ArrayList<>();
        Fraction xp = Fraction.ZERO;
        Fraction perKill = Fraction.ZERO;
        Fraction kills = Fraction.ZERO;
        for (int level = track.firstLevel(); level < track.lastLevel(); level++) {
            Fraction lacking = Fraction.of(track.totalAt(level + 1)).minus(xp);
            if (lacking.signum() > 0) {
                perKill = average(awards, level, hunt, spend);
                Fraction more = perKill.signum() == 0
                        ? null
                        : lacking.dividedBy(perKill).rounded(RoundingMode.CEILING);
                if (more == null || Amounts.isPastLimit(kills.plus(more))) {
                    return new KillsToLevel(levels, level);
                }
                kills = kills.plus(more);
                xp = xp.plus(more.times(perKill));
            }
            levels.add(new Reached(level + 1, track.totalAt(level + 1), perKill, kills.round(RoundingMode.FLOOR)));
        }
        return new KillsToLevel(levels, null);
    }

    private static Fraction average(List<Award> awards, int level, Hunt hunt, LongConsumer spend) {
        Fraction xp = Fraction.ZERO;
        long weights = 0;
        for (Hunted hunted : hunt.mix()) {
            if (hunted.fromLevel() <= level && level <= hunted.toLevel()) {
                weights += hunted.weight();
                Award.Occasion occasion = Award.Occasion.at(level, hunt.partySize(), hunted.monster(), hunt.boost());
                for (Award award : awards) {
                    xp = xp.plus(Fraction.of(award.amount(occasion, spend)).times(Fraction.of(hunted.weight())));
                }
            }
        }
        return weights == 0 ? xp : xp.dividedBy(Fraction.of(weights));
    }
}
