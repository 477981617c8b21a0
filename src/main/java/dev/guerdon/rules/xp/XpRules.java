package dev.guerdon.rules.xp;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.NamedRow;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The xp section of a ruleset. */
public record XpRules(
        int referenceActionPoints,
        long minimumGain,
        long deathLoss,
        long deathLossPerLevel,
        long enemyPlaneTurnBonus,
        long objectGain,
        long objectDestructionGain,
        int campDampingPercent,
        int enemyPlanePercent,
        int targetHitPercent,
        int coinsTakenOnKillPercent,
        Sources sources,
        SortedMap<String, Race> races,
        SortedMap<String, Camp> camps) {

    public record Sources(Source attack, Source heal, Source sprint, Source turn) {}

    public record Source(long actor, long target, boolean factors) {}

    public record Race(int birthActionPoints, int xpValuePercent) {}

    public record Camp(String homePlane) {}

    /** Null for the actions that never earn XP. */
    @Nullable
    Source source(Action action) {
        return switch (action) {
            case ATTACK -> sources.attack();
            case HEAL -> sources.heal();
            case SPRINT -> sources.sprint();
            case TURN -> sources.turn();
            case MOVE, ALLOCATE_DICE -> null;
        };
    }

    /** Checks that {@code sources.turn.factors} is false, which the section's schema cannot express. */
    public static List<Fault> faultsOfTurnFactors(boolean factors) {
        return factors
                ? List.of(new Fault("", Fault.Kind.NOT_ALLOWED, Phrase.of("rules.turnHasNoFactors")))
                : List.of();
    }

    public Stream<NamedRow> namedRows() {
        return Stream.concat(NamedRow.allOf("/xp/races", races), NamedRow.allOf("/xp/camps", camps));
    }

    public Race race(String key) {
        return requireNonNull(races.get(key), key);
    }

    /**
     * True if the plane is some camp's home, and not the home of the actor's camp. For an actor with no camp, every
     * home is an enemy plane.
     */
    public boolean isEnemyPlane(@Nullable String plane, @Nullable String actorCamp) {
        if (plane == null
                || (actorCamp != null
                        && requireNonNull(camps.get(actorCamp)).homePlane().equals(plane))) {
            return false;
        }
        for (Camp camp : camps.values()) {
            if (camp.homePlane().equals(plane)) {
                return true;
            }
        }
        return false;
    }

    /** These rules plus one race, for a stored character whose race has been removed from the ruleset. */
    public XpRules withRace(String key, Race race) {
        SortedMap<String, Race> more = new TreeMap<>(races);
        more.put(key, race);
        return with(more, camps);
    }

    /** These rules plus one camp, for a stored character whose camp has been removed from the ruleset. */
    public XpRules withCamp(String key, Camp camp) {
        SortedMap<String, Camp> more = new TreeMap<>(camps);
        more.put(key, camp);
        return with(races, more);
    }

    private XpRules with(SortedMap<String, Race> newRaces, SortedMap<String, Camp> newCamps) {
        return new XpRules(
                referenceActionPoints,
                minimumGain,
                deathLoss,
                deathLossPerLevel,
                enemyPlaneTurnBonus,
                objectGain,
                objectDestructionGain,
                campDampingPercent,
                enemyPlanePercent,
                targetHitPercent,
                coinsTakenOnKillPercent,
                sources,
                newRaces,
                newCamps);
    }
}
