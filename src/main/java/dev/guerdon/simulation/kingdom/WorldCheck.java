package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.SimulatedFlag;
import dev.guerdon.contract.model.SimulatedRaise;
import dev.guerdon.contract.model.SimulatedThing;
import dev.guerdon.contract.model.SimulatedWorld;
import dev.guerdon.contract.model.Tile;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Thing;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks the constraints on a world that the contract's schema cannot express. The bounty rules check its flags, in
 * {@link RunSetup}.
 */
final class WorldCheck {
    private static final int MAX_SIDE = 256;

    private final World world;
    private final List<Fault> faults = new ArrayList<>();

    private WorldCheck(World world) {
        this.world = world;
    }

    static void requireOutline(SimulatedWorld given) {
        String missing = given.getMap() == null
                ? "/map"
                : given.getCastle() == null ? "/castle" : given.getFlags() == null ? "/flags" : null;
        if (missing != null) {
            throw Refusal.invalid(
                    World.POINTER + missing, Fault.Kind.MISSING, Phrase.of("simulation.requiredWithoutPreset"));
        }
        if (Math.max(given.getMap().getWidth(), given.getMap().getHeight()) > MAX_SIDE) {
            String side = given.getMap().getWidth() > MAX_SIDE ? "/map/width" : "/map/height";
            throw Refusal.invalid(
                    World.POINTER + side, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.sideTooLong", MAX_SIDE));
        }
    }

    static void requireContent(World world) {
        WorldCheck check = new WorldCheck(world);
        check.standing("/castle", world.castle);
        for (int i = 0; i < world.heroes.size(); i++) {
            Tile position = world.heroes.get(i).getPosition();
            if (position != null) {
                check.standing("/heroes/" + i + "/position", World.point(position));
            }
        }
        for (int i = 0; i < world.things.size(); i++) {
            check.thing("/things/" + i, world.things.get(i));
        }
        for (int i = 0; i < world.given.getFlags().size(); i++) {
            check.flag("/flags/" + i, world.given.getFlags().get(i));
        }
        if (!check.faults.isEmpty()) {
            throw Refusal.againstRules(Fault.under(World.POINTER, check.faults));
        }
    }

    /** A flag's target is known only once the rules have placed it. */
    static void requireBuilt(World world, @Nullable String target, int tick, String flagPointer) {
        for (SimulatedThing thing : world.things) {
            if (thing.getId().equals(target) && tick < World.builtTick(thing)) {
                throw Refusal.againstRules(
                        World.POINTER + flagPointer + "/tick",
                        Fault.Kind.OUT_OF_BOUNDS,
                        Phrase.of("simulation.beforeBuilding", World.builtTick(thing)));
            }
        }
    }

    private void thing(String at, SimulatedThing thing) {
        standing(at + "/position", World.point(thing.getPosition()));
        List<Point> route = World.route(thing);
        IntStream.range(0, route.size()).forEach(leg -> standing(at + "/route/" + leg, route.get(leg)));
        if (!route.isEmpty() && !World.moves(thing)) {
            faults.add(new Fault(at + "/route", Fault.Kind.NOT_ALLOWED, Phrase.of("simulation.onlyForWalkers")));
        }
        if (thing.getBuiltTick() != null && World.kind(thing) != Thing.Kind.INN) {
            faults.add(new Fault(at + "/builtTick", Fault.Kind.NOT_ALLOWED, Phrase.of("simulation.onlyForInn")));
        }
        String post = thing.getTradingPost();
        if (post != null) {
            List<String> buildings = world.things.stream()
                    .filter(other -> World.kind(other) == Thing.Kind.BUILDING || World.kind(other) == Thing.Kind.INN)
                    .map(SimulatedThing::getId)
                    .toList();
            if (World.kind(thing) != Thing.Kind.CARAVAN) {
                faults.add(
                        new Fault(at + "/tradingPost", Fault.Kind.NOT_ALLOWED, Phrase.of("simulation.onlyForCaravan")));
            } else if (!buildings.contains(post)) {
                faults.add(Fault.unknown(at + "/tradingPost", KeyKind.BUILDING, post, buildings));
            }
        }
    }

    private void flag(String at, SimulatedFlag flag) {
        if (flag.getTick() >= world.ticks) {
            faults.add(new Fault(
                    at + "/tick", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.notBeforeLastTick", world.ticks)));
        }
        if (flag.getCancelTick() != null && flag.getCancelTick() < flag.getTick()) {
            faults.add(new Fault(at + "/cancelTick", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.beforePosting")));
        }
        List<SimulatedRaise> raises = World.raises(flag);
        for (int i = 0; i < raises.size(); i++) {
            int tick = raises.get(i).getTick();
            String pointer = at + "/raises/" + i + "/tick";
            if (tick < flag.getTick()) {
                faults.add(new Fault(pointer, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.beforePosting")));
            } else if (tick > world.ticks) {
                faults.add(new Fault(
                        pointer, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("simulation.pastLastTick", world.ticks)));
            }
        }
    }

    private void standing(String pointer, Point tile) {
        if (!world.terrain.contains(tile)) {
            faults.add(new Fault(
                    pointer,
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("kingdoms.offMapOfSize", world.explored.width(), world.explored.height())));
        } else if (!world.paths.overLand().isOpen(tile.x(), tile.y())) {
            faults.add(new Fault(pointer, Fault.Kind.NOT_ALLOWED, Phrase.of("simulation.blockedTile")));
        }
    }
}
