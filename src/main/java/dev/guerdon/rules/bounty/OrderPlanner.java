package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.bounty.Orders.Kind;
import dev.guerdon.rules.bounty.Orders.Order;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives each hero its order. */
final class OrderPlanner {
    /** The eight directions of a patrol around a building, clockwise from the top left. */
    private static final List<Point> COMPASS = List.of(
            new Point(-1, -1),
            new Point(0, -1),
            new Point(1, -1),
            new Point(1, 0),
            new Point(1, 1),
            new Point(0, 1),
            new Point(-1, 1),
            new Point(-1, 0));

    private final WorkingKingdom working;
    private final List<Thing> monsters;
    private final List<Thing> havens;
    private final List<Orders.Zone> warningZones;

    OrderPlanner(WorkingKingdom working) {
        this.working = working;
        this.monsters = working.all(Thing.Kind.MONSTER);
        this.havens = working.havens();
        this.warningZones = working.bounties.values().stream()
                .filter(bounty -> bounty.type() == Bounty.Type.WARNING)
                .map(warning -> new Orders.Zone(
                        warning.position(), working.rules.types().warning().radius()))
                .toList();
    }

    Orders orders() {
        SortedMap<String, Order> orders = new TreeMap<>();
        working.decisions.stream()
                .filter(Decision::givesUp)
                .forEach(decision -> orders.put(
                        decision.hero(),
                        new Order(
                                decision.hero(),
                                Kind.GIVE_UP,
                                decision.bounty(),
                                decision.stronghold(),
                                null,
                                null,
                                false)));
        orders.keySet().retainAll(working.heroes.keySet());
        Set<String> holders = working.holders();
        for (Hero hero : working.heroes.values()) {
            Thing goal = hero.mind().marching()
                    ? working.things.get(requireNonNullElse(hero.mind().marchOn(), ""))
                    : null;
            if (HeroChoices.isIdle(hero, holders) && goal != null) {
                orders.put(hero.id(), at(hero, Kind.ATTACK, null, goal));
            } else if (HeroChoices.isIdle(hero, holders) && hero.mind().potionsToBuy() > 0) {
                orders.put(hero.id(), buy(hero, null, hero.mind().potionsToBuy()));
            }
        }
        SortedSet<String> escorted = new TreeSet<>();
        for (Bounty bounty : working.bounties.values()) {
            bounty.holders().forEach(holder -> orders.put(holder, forHolder(working.hero(holder), bounty)));
            if (bounty.type() == Bounty.Type.RESCUE
                    && !BountyCompletion.escort(working, bounty).isEmpty()) {
                escorted.add(bounty.target());
            }
        }
        return new Orders(List.copyOf(orders.values()), warningZones, List.copyOf(escorted));
    }

    /** A holder fights whatever reaches it, and otherwise goes back to its bounty: it chases nothing. */
    private Order forHolder(Hero hero, Bounty bounty) {
        Thing assailant = nearest(monsters, hero, bounty.terms().reach());
        if (assailant != null) {
            return at(hero, Kind.ATTACK, bounty, assailant);
        }
        Bounty.Muster muster = bounty.muster();
        if (muster != null && !muster.departed()) {
            int potions = Math.min(
                    working.rules.readiness().potionsWanted() - hero.potions(), working.potionsAffordable(hero));
            return potions > 0
                    ? buy(hero, bounty, potions)
                    : order(hero, Kind.GATHER, bounty, bounty.target(), muster.rally(), null);
        }
        return switch (bounty.type()) {
            case KILL -> at(hero, Kind.ATTACK, bounty, working.thing(bounty.target()));
            case RESCUE -> at(hero, Kind.ESCORT, bounty, working.thing(bounty.target()));
            case DEFEND -> order(hero, Kind.PATROL, bounty, bounty.target(), patrolPoint(hero, bounty), null);
            case EXPLORE, WARNING -> order(hero, Kind.GO_TO, bounty, null, bounty.position(), null);
        };
    }

    /**
     * Patrol points lie half of {@code postRadius} outside the walls, so that even the corners count as on watch. Each
     * holder starts at a different point of the round.
     */
    private Point patrolPoint(Hero hero, Bounty bounty) {
        Footprint walls = working.place(bounty);
        Point centre = working.position(bounty);
        int out = bounty.terms().postRadius() / 2;
        List<Point> round = COMPASS.stream()
                .map(way -> new Point(
                        way.x() < 0 ? walls.left() - out : way.x() > 0 ? walls.right() + out : centre.x(),
                        way.y() < 0 ? walls.top() - out : way.y() > 0 ? walls.bottom() + out : centre.y()))
                .filter(working.terrain::walkable)
                .toList();
        long leg = (working.tick - bounty.postedTick()) / bounty.terms().patrolTicks()
                + 3L * bounty.holders().indexOf(hero.id());
        return round.isEmpty() ? centre : round.get(Math.floorMod(leg, round.size()));
    }

    private Order buy(Hero hero, @Nullable Bounty bounty, int potions) {
        Thing shop = requireNonNull(nearest(havens, hero, Integer.MAX_VALUE));
        return order(hero, Kind.BUY_POTIONS, bounty, shop.id(), shop.position(), potions);
    }

    private Order at(Hero hero, Kind kind, @Nullable Bounty bounty, Thing thing) {
        return order(hero, kind, bounty, thing.id(), thing.position(), null);
    }

    private Order order(
            Hero hero,
            Kind kind,
            @Nullable Bounty bounty,
            @Nullable String target,
            Point destination,
            @Nullable Integer potions) {
        boolean keepsOut = working.rules.types().warning().keepsOut(hero.level());
        return new Order(hero.id(), kind, bounty == null ? null : bounty.id(), target, destination, potions, keepsOut);
    }

    private static @Nullable Thing nearest(List<Thing> things, Hero hero, int radius) {
        Thing nearest = null;
        double least = radius;
        for (Thing thing : things) {
            double distance = thing.footprint().distanceTo(hero.position());
            if (distance < least) {
                nearest = thing;
                least = distance;
            }
        }
        return nearest;
    }
}
