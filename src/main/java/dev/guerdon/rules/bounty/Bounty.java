package dev.guerdon.rules.bounty;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An open flag. It carries the terms, XP and renown of the ruleset version that it was posted under. */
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

    /** Holders are in order of acceptance. {@code ticks} count a watch or an escort, and {@code earned} is for renown and XP. */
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

    /** The wait for the others runs from the first to take it. */
    Bounty takenBy(String hero, long tick) {
        Muster gathering = muster == null || muster.firstTakenTick() != null
                ? muster
                : new Muster(muster.rally(), muster.size(), tick, false);
        return with(
                reward,
                gathering,
                new Progress(plus(holders(), hero), progress.gaveUp(), progress.ticks(), progress.earned()));
    }

    /** A party that is wholly fallen or gone home gathers anew. */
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

    /** An expedition takes a little more than its muster, and no more. */
    int places() {
        return muster == null ? Integer.MAX_VALUE : muster.size() + terms.extraPlaces();
    }

    private static List<String> plus(List<String> heroes, String hero) {
        return Stream.concat(heroes.stream(), Stream.of(hero)).distinct().toList();
    }
}
