package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.Boost;
import org.jspecify.annotations.Nullable;

/** The input of the XP rules: an action, its actor, optionally a plane and a target, and the modifiers of each side. */
public record Scenario(
        Action action,
        @Nullable String plane,
        Actor actor,
        @Nullable Target target,
        Boost actorBoost,
        Boost targetBoost) {
    public Scenario(Action action, @Nullable String plane, Actor actor, @Nullable Target target) {
        this(action, plane, actor, target, Boost.NONE, Boost.NONE);
    }

    public Scenario withBoosts(Boost ofActor, Boost ofTarget) {
        return new Scenario(action, plane, actor, target, ofActor, ofTarget);
    }

    /** With no maximum given, the actor has the action points that its race is born with. */
    public record Actor(
            int level,
            String race,
            @Nullable String camp,
            @Nullable Integer maxActionPoints) {
        public int maxActionPoints(XpRules rules) {
            return maxActionPoints == null ? rules.race(race).birthActionPoints() : maxActionPoints;
        }
    }

    public sealed interface Target {
        @Nullable
        String race();

        @Nullable
        String camp();
    }

    public record Living(int level, String race, @Nullable String camp, long coins, boolean dodged, boolean dies)
            implements Target {}

    /** An object as a target. A race or camp given for it must exist in the ruleset, but has no effect. */
    public record Inert(
            boolean destroyed,
            @Nullable String race,
            @Nullable String camp) implements Target {}

    public Scenario withActorLevel(int level) {
        return new Scenario(
                action,
                plane,
                new Actor(level, actor.race(), actor.camp(), actor.maxActionPoints()),
                target,
                actorBoost,
                targetBoost);
    }

    public Scenario withMaxActionPoints(int points) {
        return new Scenario(
                action,
                plane,
                new Actor(actor.level(), actor.race(), actor.camp(), points),
                target,
                actorBoost,
                targetBoost);
    }

    /** Only a living target has a level. */
    public Scenario withTargetLevel(int level) {
        return target instanceof Living living
                ? new Scenario(
                        action,
                        plane,
                        actor,
                        new Living(level, living.race(), living.camp(), living.coins(), living.dodged(), living.dies()),
                        actorBoost,
                        targetBoost)
                : this;
    }
}
