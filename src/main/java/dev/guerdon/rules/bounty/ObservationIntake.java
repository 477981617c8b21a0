package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Applies the game's report to a kingdom. Heroes are updated before things, so that a kill is settled with the heroes'
 * positions from the same tick.
 */
final class ObservationIntake {

    private ObservationIntake() {}

    static void apply(WorkingKingdom working, Observation seen) {
        requireDistinct(
                "/heroes/", seen.heroes().stream().map(Observation.OfHero::id).toList());
        requireDistinct(
                "/things/", seen.things().stream().map(Observation.OfThing::id).toList());
        working.potions = requireNonNullElse(seen.potions(), working.potions);
        areas(working, seen.areas());
        TileSet.Editor fog = working.explored.edit();
        for (int i = 0; i < seen.heroes().size(); i++) {
            HeroReports.takeIn(working, seen.heroes().get(i), "/heroes/" + i, fog);
        }
        working.explored = fog.done();
        HeroReports.releaseTheFallen(working);
        Map<String, Boolean> removedAndKilled = new LinkedHashMap<>();
        for (int i = 0; i < seen.things().size(); i++) {
            thing(working, seen.things().get(i), "/things/" + i, removedAndKilled);
        }
        for (int i = 0; i < seen.heroes().size(); i++) {
            HeroReports.intentions(working, seen.heroes().get(i), "/heroes/" + i);
        }
        removedAndKilled.forEach((id, killed) -> BountyCompletion.targetRemoved(working, id, killed));
        working.things.keySet().removeAll(removedAndKilled.keySet());
        seen.heroes().stream()
                .filter(Observation.OfHero::gone)
                .forEach(report -> HeroReports.depart(working, report.id()));
        if (working.heroes.size() > Kingdom.MAX_HEROES || working.things.size() > Kingdom.MAX_THINGS) {
            throw new RuleRefused(
                    Effect.Why.KINGDOM_FULL,
                    "",
                    Phrase.of("kingdoms.tooManyOnMap", Kingdom.MAX_HEROES, Kingdom.MAX_THINGS));
        }
        if (seen.areas().stream().anyMatch(area -> area.walkable() != null)) {
            Expedition.moveUnreachableRallies(working);
        }
    }

    private static void requireDistinct(String pointer, List<String> ids) {
        Set<String> met = new HashSet<>();
        for (int i = 0; i < ids.size(); i++) {
            if (!met.add(ids.get(i))) {
                throw RuleRefused.againstRules(
                        pointer + i + "/id", Fault.Kind.DUPLICATE, Phrase.of("kingdoms.twiceInTick"));
            }
        }
    }

    private static void areas(WorkingKingdom working, List<Observation.OfArea> areas) {
        TileSet.Editor blocked = working.terrain.blocked().edit();
        TileSet.Editor fog = working.explored.edit();
        for (int i = 0; i < areas.size(); i++) {
            Observation.OfArea area = areas.get(i);
            int right = area.x() + area.width() - 1;
            requireOnMap(working, new Point(right, area.y() + area.height() - 1), "/areas/" + i);
            for (int y = area.y(); y < area.y() + area.height(); y++) {
                if (area.walkable() != null) {
                    blocked.setRow(y, area.x(), right, !area.walkable());
                }
                if (area.explored() != null) {
                    fog.setRow(y, area.x(), right, area.explored());
                }
            }
        }
        working.terrain = working.terrain.with(blocked.done());
        working.explored = fog.done();
    }

    private static void thing(
            WorkingKingdom working, Observation.OfThing seen, String at, Map<String, Boolean> removedAndKilled) {
        RuleRefused.when(seen.id().equals(Thing.CASTLE), at + "/id", Phrase.of("kingdoms.castleFixed"));
        Thing was = working.things.get(seen.id());
        boolean removed = seen.dead() || seen.gone();
        if (was == null && removed) {
            // A death reported twice settles nothing the second time.
            return;
        }
        if (was == null) {
            was = new Thing(
                    seen.id(),
                    required(seen.kind(), at + "/kind"),
                    required(seen.position(), at + "/position"),
                    1,
                    null,
                    false,
                    false,
                    null);
        }
        RuleRefused.when(
                seen.kind() != null && seen.kind() != was.kind(), at + "/kind", Phrase.of("kingdoms.kindFixed"));
        Thing thing = new Thing(
                was.id(),
                was.kind(),
                requireNonNullElse(seen.position(), was.position()),
                requireNonNullElse(seen.size(), was.size()),
                seen.threat() != null ? seen.threat() : was.threat(),
                requireNonNullElse(seen.wounded(), was.wounded()),
                requireNonNullElse(seen.setOut(), was.setOut()),
                seen.tradingPost() != null ? seen.tradingPost() : was.tradingPost());
        requireOnMap(working, thing.position(), at + "/position");
        working.things.put(thing.id(), thing);
        if (removed) {
            removedAndKilled.put(thing.id(), seen.dead());
        }
    }

    static void requireOnMap(WorkingKingdom working, Point tile, String pointer) {
        if (!working.terrain.contains(tile)) {
            throw RuleRefused.againstRules(
                    pointer,
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("kingdoms.offMapOfSize", working.explored.width(), working.explored.height()));
        }
    }

    static <T> T required(@Nullable T value, String pointer) {
        RuleRefused.unless(value != null, pointer, Fault.Kind.MISSING, Phrase.of("kingdoms.requiredAtFirstReport"));
        return requireNonNull(value);
    }
}
