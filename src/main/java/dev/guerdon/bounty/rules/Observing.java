package dev.guerdon.bounty.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.bounty.rules.Payment.Purse;
import dev.guerdon.platform.values.Fault;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes in what the game reports. Heroes come first, so that a kill sees where everyone stands in its own tick. */
final class Observing {
    private static final int DEFAULT_ATTACK = 10;
    private static final double MIDDLING = 0.5;
    private static final Purse INCOME = Purse.Kind.SOURCE.of("heroIncome");
    private static final Purse SPENDING = Purse.Kind.SINK.of("heroSpending");

    private Observing() {}

    static void apply(Board board, Observation seen) {
        requireDistinct(
                "/heroes/", seen.heroes().stream().map(Observation.OfHero::id).toList());
        requireDistinct(
                "/things/", seen.things().stream().map(Observation.OfThing::id).toList());
        board.potions = requireNonNullElse(seen.potions(), board.potions);
        areas(board, seen.areas());
        TileSet.Editor fog = board.explored.edit();
        for (int i = 0; i < seen.heroes().size(); i++) {
            hero(board, seen.heroes().get(i), "/heroes/" + i, fog);
        }
        board.explored = fog.done();
        releaseTheFallen(board);
        Map<String, Boolean> removedAndKilled = new LinkedHashMap<>();
        for (int i = 0; i < seen.things().size(); i++) {
            thing(board, seen.things().get(i), "/things/" + i, removedAndKilled);
        }
        for (int i = 0; i < seen.heroes().size(); i++) {
            intentions(board, seen.heroes().get(i), "/heroes/" + i);
        }
        removedAndKilled.forEach((id, killed) -> Work.targetRemoved(board, id, killed));
        board.things.keySet().removeAll(removedAndKilled.keySet());
        seen.heroes().stream().filter(Observation.OfHero::gone).forEach(report -> depart(board, report.id()));
        if (board.heroes.size() > Kingdom.MAX_HEROES || board.things.size() > Kingdom.MAX_THINGS) {
            throw new Stop(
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
                Stop.unless(
                        false,
                        pointer + i + "/id",
                        Fault.Kind.DUPLICATE,
                        "is already in this tick; report a respawn in the next one");
            }
        }
    }

    private static void areas(Board board, List<Observation.OfArea> areas) {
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

    private static void hero(Board board, Observation.OfHero seen, String at, TileSet.Editor fog) {
        if (!board.heroes.containsKey(seen.id())
                && seen.level() == null
                && (seen.gone() || Boolean.TRUE.equals(seen.dead()))) {
            // Late news of a hero that has already left.
            return;
        }
        Hero was = board.heroes.containsKey(seen.id()) ? board.hero(seen.id()) : newcomer(seen, at);
        Hero hero = new Hero(
                was.id(),
                requireNonNullElse(seen.level(), was.level()),
                requireNonNullElse(seen.position(), was.position()),
                requireNonNullElse(seen.healthPercent(), was.healthPercent()),
                requireNonNullElse(seen.attack(), was.attack()),
                requireNonNullElse(seen.armour(), was.armour()),
                requireNonNullElse(seen.potions(), was.potions()),
                requireNonNullElse(seen.greed(), was.greed()),
                requireNonNullElse(seen.glory(), was.glory()),
                requireNonNullElse(seen.safety(), was.safety()),
                requireNonNullElse(seen.curiosity(), was.curiosity()),
                requireNonNullElse(seen.guard(), was.guard()),
                requireNonNullElse(seen.controlled(), was.controlled()),
                requireNonNullElse(seen.resting(), was.resting()),
                seen.gone() || requireNonNullElse(seen.dead(), was.dead()),
                was.mind());
        requireOnMap(board, hero.position(), at + "/position");
        board.put(
                hero.inTheField()
                        ? hero
                        : hero.with(hero.mind().withMarch(null, false).withRefusal(null, 0)));
        if (seen.position() != null && !hero.dead()) {
            fog.addAround(Footprint.of(hero.position()), board.rules.terms().sight());
        }
        Purse purse = Purse.Kind.HERO.of(hero.id());
        board.pay("heroIncome", INCOME, purse, seen.earned(), null);
        if (seen.spent() > board.gold(hero.id())) {
            throw new Stop(
                    Effect.Why.INSUFFICIENT_FUNDS,
                    at + "/spent",
                    "is more than the " + board.gold(hero.id()) + " that the hero has");
        }
        board.pay("heroSpending", purse, SPENDING, seen.spent(), null);
    }

    private static Hero newcomer(Observation.OfHero seen, String at) {
        return new Hero(
                seen.id(),
                required(seen.level(), at + "/level"),
                required(seen.position(), at + "/position"),
                100,
                DEFAULT_ATTACK,
                0,
                0,
                MIDDLING,
                MIDDLING,
                MIDDLING,
                MIDDLING,
                false,
                false,
                false,
                false,
                Hero.Mind.BLANK);
    }

    /** Once the things are in, since a march may name a new stronghold. One that has already fallen is no fault. */
    private static void intentions(Board board, Observation.OfHero seen, String at) {
        Hero hero = board.heroes.get(seen.id());
        if (hero == null) {
            return;
        }
        Hero.Mind mind = seen.stopsMarching() ? hero.mind().withMarch(null, false) : hero.mind();
        if (seen.helped() != null && !seen.helped().equals(seen.id())) {
            mind = new Hero.Mind(board.tick, mind.marchOn(), mind.marching(), mind.passedOver(), mind.potionsToBuy());
        }
        Thing goal = seen.marchOn() == null ? null : board.things.get(seen.marchOn());
        if (goal != null && !goal.id().equals(mind.marchOn())) {
            Stop.when(goal.kind() != Thing.Kind.STRONGHOLD, at + "/marchOn", "is not a stronghold");
            mind = mind.withMarch(goal.id(), false);
        }
        board.put(hero.with(mind));
    }

    /** Before anything is settled, so that no dead hero is ever paid. */
    private static void releaseTheFallen(Board board) {
        for (Bounty bounty : board.openBounties()) {
            for (String holder : bounty.holders()) {
                if (!board.hero(holder).inTheField() || board.hero(holder).guard()) {
                    board.put(board.bounty(bounty.id()).leftBy(holder, false));
                    board.decisions.add(
                            new Decision(board.tick, holder, Decision.Kind.RELEASED, bounty.id(), null, null));
                }
            }
        }
    }

    private static void depart(Board board, String hero) {
        board.pay(
                "heroDeparture",
                Purse.Kind.HERO.of(hero),
                Purse.Kind.SINK.of("departedHeroes"),
                board.gold(hero),
                null);
        board.heroes.remove(hero);
        board.openBounties().stream()
                .filter(bounty -> bounty.progress().gaveUp().contains(hero)
                        || bounty.holders().contains(hero))
                .forEach(bounty -> board.put(bounty.leftBy(hero, false)));
    }

    private static void thing(Board board, Observation.OfThing seen, String at, Map<String, Boolean> removedAndKilled) {
        Stop.when(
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
        Stop.when(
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

    static void requireOnMap(Board board, Point tile, String pointer) {
        if (!board.terrain.contains(tile)) {
            Stop.unless(
                    false,
                    pointer,
                    Fault.Kind.OUT_OF_BOUNDS,
                    "is off the map, which is " + board.explored.width() + " by " + board.explored.height());
        }
    }

    private static <T> T required(@Nullable T value, String pointer) {
        Stop.unless(value != null, pointer, Fault.Kind.MISSING, "is required the first time that an id is reported");
        return requireNonNull(value);
    }
}
