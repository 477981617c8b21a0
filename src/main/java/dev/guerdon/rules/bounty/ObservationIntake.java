package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.values.Fault;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes in what the game reports. Heroes come first, so that a kill sees where everyone stands in its own tick. */
final class ObservationIntake {

    private ObservationIntake() {}

    static void apply(WorkingKingdom board, Observation seen) {
        requireDistinct(
                "/heroes/", seen.heroes().stream().map(Observation.OfHero::id).toList());
        requireDistinct(
                "/things/", seen.things().stream().map(Observation.OfThing::id).toList());
        board.potions = requireNonNullElse(seen.potions(), board.potions);
        areas(board, seen.areas());
        TileSet.Editor fog = board.explored.edit();
        for (int i = 0; i < seen.heroes().size(); i++) {
            HeroReports.takeIn(board, seen.heroes().get(i), "/heroes/" + i, fog);
        }
        board.explored = fog.done();
        HeroReports.releaseTheFallen(board);
        Map<String, Boolean> removedAndKilled = new LinkedHashMap<>();
        for (int i = 0; i < seen.things().size(); i++) {
            thing(board, seen.things().get(i), "/things/" + i, removedAndKilled);
        }
        for (int i = 0; i < seen.heroes().size(); i++) {
            HeroReports.intentions(board, seen.heroes().get(i), "/heroes/" + i);
        }
        removedAndKilled.forEach((id, killed) -> BountyCompletion.targetRemoved(board, id, killed));
        board.things.keySet().removeAll(removedAndKilled.keySet());
        seen.heroes().stream()
                .filter(Observation.OfHero::gone)
                .forEach(report -> HeroReports.depart(board, report.id()));
        if (board.heroes.size() > Kingdom.MAX_HEROES || board.things.size() > Kingdom.MAX_THINGS) {
            throw new RuleRefused(
                    Effect.Why.KINGDOM_FULL,
                    "",
                    "would make more than " + Kingdom.MAX_HEROES + " heroes or " + Kingdom.MAX_THINGS + " things");
        }
        if (seen.areas().stream().anyMatch(area -> area.walkable() != null)) {
            Expedition.moveUnreachableRallies(board);
        }
    }

    private static void requireDistinct(String pointer, List<String> ids) {
        Set<String> met = new HashSet<>();
        for (int i = 0; i < ids.size(); i++) {
            if (!met.add(ids.get(i))) {
                throw RuleRefused.againstRules(
                        pointer + i + "/id",
                        Fault.Kind.DUPLICATE,
                        "is already in this tick; report a respawn in the next one");
            }
        }
    }

    private static void areas(WorkingKingdom board, List<Observation.OfArea> areas) {
        TileSet.Editor blocked = board.terrain.blocked().edit();
        TileSet.Editor fog = board.explored.edit();
        for (int i = 0; i < areas.size(); i++) {
            Observation.OfArea area = areas.get(i);
            int right = area.x() + area.width() - 1;
            requireOnMap(board, new Point(right, area.y() + area.height() - 1), "/areas/" + i);
            for (int y = area.y(); y < area.y() + area.height(); y++) {
                if (area.walkable() != null) {
                    blocked.setRow(y, area.x(), right, !area.walkable());
                }
                if (area.explored() != null) {
                    fog.setRow(y, area.x(), right, area.explored());
                }
            }
        }
        board.terrain = board.terrain.with(blocked.done());
        board.explored = fog.done();
    }

    private static void thing(
            WorkingKingdom board, Observation.OfThing seen, String at, Map<String, Boolean> removedAndKilled) {
        RuleRefused.when(
                seen.id().equals(Thing.CASTLE),
                at + "/id",
                "is the castle, which cannot change; close the kingdom if it falls");
        Thing was = board.things.get(seen.id());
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
                seen.kind() != null && seen.kind() != was.kind(),
                at + "/kind",
                "cannot change; report this thing gone, and another in its place");
        Thing thing = new Thing(
                was.id(),
                was.kind(),
                requireNonNullElse(seen.position(), was.position()),
                requireNonNullElse(seen.size(), was.size()),
                seen.threat() != null ? seen.threat() : was.threat(),
                requireNonNullElse(seen.wounded(), was.wounded()),
                requireNonNullElse(seen.setOut(), was.setOut()),
                seen.tradingPost() != null ? seen.tradingPost() : was.tradingPost());
        requireOnMap(board, thing.position(), at + "/position");
        board.things.put(thing.id(), thing);
        if (removed) {
            removedAndKilled.put(thing.id(), seen.dead());
        }
    }

    static void requireOnMap(WorkingKingdom board, Point tile, String pointer) {
        if (!board.terrain.contains(tile)) {
            throw RuleRefused.againstRules(
                    pointer,
                    Fault.Kind.OUT_OF_BOUNDS,
                    "is off the map, which is " + board.explored.width() + " by " + board.explored.height());
        }
    }

    static <T> T required(@Nullable T value, String pointer) {
        RuleRefused.unless(
                value != null, pointer, Fault.Kind.MISSING, "is required the first time that an id is reported");
        return requireNonNull(value);
    }
}
