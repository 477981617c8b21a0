package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.PotionGift;
import dev.guerdon.contract.model.SimulatedFlag;
import dev.guerdon.contract.model.SimulatedHero;
import dev.guerdon.contract.model.SimulatedRaise;
import dev.guerdon.contract.model.SimulatedThing;
import dev.guerdon.contract.model.SimulatedWorld;
import dev.guerdon.contract.model.Tile;
import dev.guerdon.contract.model.Water;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Footprint;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Terrain;
import dev.guerdon.rules.bounty.Thing;
import dev.guerdon.rules.bounty.TileSet;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.views.TileMaps;
import java.util.BitSet;
import java.util.List;

/** A validated world: the map, heroes and things that all its runs share, whatever their ruleset and seed. */
public final class World {
    static final String POINTER = "/world";

    private static final int DEFAULT_TICKS = 1500;

    final SimulatedWorld given;
    final List<SimulatedHero> heroes;
    final List<SimulatedThing> things;
    final Point castle;
    final Terrain terrain;
    final TileSet explored;
    final int ticks;
    final PathFinder paths;

    public World(SimulatedWorld given, WorkAllowance allowance) {
        WorldCheck.requireOutline(given);
        this.given = given;
        heroes = requireNonNullElse(given.getHeroes(), List.of());
        things = requireNonNullElse(given.getThings(), List.of());
        castle = new Point(given.getCastle().getX(), given.getCastle().getY());
        ticks = requireNonNullElse(given.getTicks(), DEFAULT_TICKS);
        explored = TileMaps.explored(given.getMap(), POINTER + "/map");
        BitSet water = new BitSet();
        requireNonNullElse(given.getWater(), List.<Water>of())
                .forEach(area -> paint(
                        water,
                        new Footprint(
                                area.getX(),
                                area.getY(),
                                area.getX() + area.getWidth() - 1,
                                area.getY() + area.getHeight() - 1),
                        true));
        terrain = new Terrain(
                TileMaps.terrain(given.getMap(), POINTER + "/map").blocked().with(water));

        // A map may block the tiles under buildings. They are opened for path finding, so that walkers can enter them.
        BitSet closed = terrain.blocked().bits();
        paint(closed, castleWalls(), false);
        things.stream().filter(thing -> !moves(thing)).forEach(thing -> paint(closed, walls(thing), false));
        paths = new PathFinder(explored.width(), explored.height(), closed, allowance);
        WorldCheck.requireContent(this);
    }

    private void paint(BitSet tiles, Footprint area, boolean value) {
        int left = Math.max(0, area.left());
        int right = Math.min(explored.width() - 1, area.right());
        for (int y = Math.max(0, area.top());
                left <= right && y <= Math.min(explored.height() - 1, area.bottom());
                y++) {
            tiles.set(y * explored.width() + left, y * explored.width() + right + 1, value);
        }
    }

    Footprint castleWalls() {
        return Footprint.around(castle, given.getCastle().getSize());
    }

    static Footprint walls(SimulatedThing thing) {
        return Footprint.around(point(thing.getPosition()), thing.getSize());
    }

    static Thing.Kind kind(SimulatedThing thing) {
        return Thing.Kind.valueOf(thing.getKind().name());
    }

    static boolean moves(SimulatedThing thing) {
        return kind(thing) == Thing.Kind.MONSTER || isCarrier(thing);
    }

    static boolean isCarrier(SimulatedThing thing) {
        return kind(thing) == Thing.Kind.TAX_COLLECTOR || kind(thing) == Thing.Kind.CARAVAN;
    }

    static List<Point> route(SimulatedThing thing) {
        return requireNonNullElse(thing.getRoute(), List.<Tile>of()).stream()
                .map(World::point)
                .toList();
    }

    static int builtTick(SimulatedThing thing) {
        return requireNonNullElse(thing.getBuiltTick(), 0);
    }

    static List<PotionGift> gifts(SimulatedHero hero) {
        return requireNonNullElse(hero.getGifts(), List.of());
    }

    static List<SimulatedRaise> raises(SimulatedFlag flag) {
        return requireNonNullElse(flag.getRaises(), List.of());
    }

    static Point point(Tile tile) {
        return new Point(tile.getX(), tile.getY());
    }

    static Tile tile(Point point) {
        return new Tile(point.x(), point.y());
    }

    /** Estimates the most work that one run can take. One step is about the time to judge one flag for one hero. */
    double stepsForARun(BountyRules rules) {
        int flags = given.getFlags().size();
        int raises =
                given.getFlags().stream().mapToInt(flag -> raises(flag).size()).sum();
        int gifts = heroes.stream().mapToInt(hero -> gifts(hero).size()).sum();
        double setUp = 500 + gifts + (flags + raises) * (150.0 + heroes.size() + things.size());
        double forAHero =
                flags + 1 + things.size() / 10.0 + Math.min(rules.terms().sight(), explored.height()) / 5.0;
        return setUp + ticks * (20 + (heroes.size() + 1) * forAHero + things.size() * (1 + flags / 10.0));
    }
}
