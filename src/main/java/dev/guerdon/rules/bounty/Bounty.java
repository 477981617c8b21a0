package dev.guerdon.rules.bounty;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An open bounty, which the player sees as a flag on the map. It keeps the terms, XP and renown of the ruleset version
 * that it was posted under. A {@code granted} bounty is funded by the game and not by the treasury.
 */
public record Bounty(
        String id,
        Type type,
        String ruleset,
        Terms terms,
        long xp,
        long renown,
        boolean granted,
        @Nullable String target,
        Point position,
        long postedTick,
        @Nullable Long deadlineTick,
        long reward,
        @Nullable Muster muster,
        Progress progress) {

    public enum Type {
        EXPLORE,
        KILL,
        DEFEND,
        RESCUE,
        WARNING;

        boolean placedOnATile() {
            return this == EXPLORE || this == WARNING;
        }
    }

    /**
     * {@code holders} are the heroes who took the bounty, in order of acceptance. {@code ticks} counts the time spent
     * on watch or escorting, and {@code earned} says whether completion will pay renown and XP as well as gold.
     */
    public record Progress(List<String> holders, List<String> gaveUp, int ticks, boolean earned) {}

    /** The gathering of a party against a stronghold. */
    public record Muster(Point rally, int size, @Nullable Long firstTakenTick, boolean departed) {}

    public List<String> holders() {
        return progress.holders();
    }

    Bounty with(long newReward, @Nullable Muster newMuster, Progress newProgress) {
        return new Bounty(
                id,
                type,
                ruleset,
                terms,
                xp,
                renown,
                granted,
                target,
                position,
                postedTick,
                deadlineTick,
                newReward,
                newMuster,
                newProgress);
    }

    Bounty with(Muster newMuster) {
        return with(reward, newMuster, progress);
    }

    Bounty withProgress(int ticks, boolean earned) {
        return with(reward, muster, new Progress(holders(), progress.gaveUp(), ticks, earned));
    }

    /** Adds a holder. A muster's wait for more heroes starts when the first hero takes the bounty. */
    Bounty takenBy(String hero, long tick) {
        Muster gathering = muster == null || muster.firstTakenTick() != null
                ? muster
                : new Muster(muster.rally(), muster.size(), tick, false);
        return with(
                reward,
                gathering,
                new Progress(plus(holders(), hero), progress.gaveUp(), progress.ticks(), progress.earned()));
    }

    /** Removes a holder. When the last one leaves, the muster is reset so that a new party can gather. */
    Bounty leftBy(String hero, boolean givingUp) {
        List<String> staying =
                holders().stream().filter(holder -> !holder.equals(hero)).toList();
        Muster gathering =
                muster != null && staying.isEmpty() ? new Muster(muster.rally(), muster.size(), null, false) : muster;
        List<String> gaveUp = givingUp
                ? plus(progress.gaveUp(), hero)
                : progress.gaveUp().stream()
                        .filter(other -> !other.equals(hero))
                        .toList();
        return with(reward, gathering, new Progress(staying, gaveUp, progress.ticks(), progress.earned()));
    }

    /** The most holders allowed: the muster's size plus a few extra places, or no limit without a muster. */
    int places() {
        return muster == null ? Integer.MAX_VALUE : muster.size() + terms.extraPlaces();
    }

    private static List<String> plus(List<String> heroes, String hero) {
        return Stream.concat(heroes.stream(), Stream.of(hero)).distinct().toList();
    }
}
