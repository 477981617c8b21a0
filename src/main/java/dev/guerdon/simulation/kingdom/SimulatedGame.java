package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.PotionMarket;
import dev.guerdon.contract.model.SimulatedHero;
import dev.guerdon.contract.model.SimulatedThing;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Footprint;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Thing;
import dev.guerdon.rules.values.Luck;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands in for the game in one run: it moves everyone, resolves fights, and reports changes as a real game would. */
final class SimulatedGame {
    record Haven(Point centre, Footprint walls) {}

    private final World world;
    private final BountyRules rules;
    private final List<Adventurer> heroesOfTheWorld = new ArrayList<>();
    private final Set<Integer> arrivalTicks = new HashSet<>();
    private final List<Adventurer> heroes = new ArrayList<>();
    private final List<NonHero> nonHeroes = new ArrayList<>();
    private final Map<String, Foe> foes = new HashMap<>();
    private final List<Foe> monsters = new ArrayList<>();
    private final List<Combatant> prey = new ArrayList<>();
    private final Map<String, Haven> havens = new LinkedHashMap<>();
    private final Map<String, Orders.Order> ordersByHero = new HashMap<>();
    private List<String> escorted = List.of();
    private PathFinder.Passage outsideWarnings;
    private Kingdom.Potions potions;
    private int tick;

    SimulatedGame(World world, BountyRules rules, long runSeed) {
        this.world = world;
        this.rules = rules;
        outsideWarnings = world.paths.overLand();
        PotionMarket market = requireNonNullElse(world.given.getPotions(), new PotionMarket(0L, 0));
        potions = new Kingdom.Potions(market.getPrice(), market.getSupply());
        havens.put(Thing.CASTLE, new Haven(world.castle, world.castleWalls()));
        for (SimulatedHero hero : world.heroes) {
            heroesOfTheWorld.add(new Adventurer(
                    hero,
                    hero.getPosition() == null ? world.castle : World.point(hero.getPosition()),
                    new SeededLuck(runSeed, heroesOfTheWorld.size())));
        }
        heroesOfTheWorld.forEach(hero -> arrivalTicks.add(hero.arrivalTick()));
        world.things.forEach(thing -> arrivalTicks.add(World.builtTick(thing)));
        admitArrivals();
        for (int i = 0; i < world.things.size(); i++) {
            place(world.things.get(i), new SeededLuck(runSeed, -1L - i));
        }
    }

    /** Brings in the heroes and the inns whose tick it is. */
    private void admitArrivals() {
        for (Adventurer hero : heroesOfTheWorld) {
            if (hero.arrivalTick() == tick) {
                heroes.add(hero);
                prey.add(hero);
            }
        }
        for (SimulatedThing thing : world.things) {
            if (World.kind(thing) == Thing.Kind.INN && World.builtTick(thing) == tick) {
                havens.put(thing.getId(), new Haven(World.point(thing.getPosition()), World.walls(thing)));
            }
        }
    }

    private void place(SimulatedThing thing, Luck luck) {
        switch (World.kind(thing)) {
            case MONSTER, STRONGHOLD -> {
                Foe foe = new Foe(thing, luck);
                nonHeroes.add(foe);
                foes.put(foe.id, foe);
                if (foe.isMonster()) {
                    monsters.add(foe);
                }
            }
            case TAX_COLLECTOR, CARAVAN -> {
                Point home = world.things.stream()
                        .filter(post -> post.getId().equals(thing.getTradingPost()))
                        .map(post -> World.point(post.getPosition()))
                        .findFirst()
                        .orElse(world.castle);
                Carrier carrier = new Carrier(thing, home, luck);
                nonHeroes.add(carrier);
                prey.add(carrier);
            }
            case INN, BUILDING, CASTLE -> {}
        }
    }

    /** The first report of each hero and thing whose tick of arrival is among those given. */
    Observation introduce(IntPredicate arrivals) {
        double traitSpread = requireNonNullElse(world.given.getTraitSpread(), 0.0);
        List<Observation.OfThing> things = world.things.stream()
                .filter(thing -> arrivals.test(World.builtTick(thing)))
                .map(thing -> new Observation.OfThing(
                        thing.getId(),
                        World.kind(thing),
                        World.point(thing.getPosition()),
                        thing.getSize(),
                        foes.containsKey(thing.getId()) ? thing.getThreat() : null,
                        false,
                        false,
                        thing.getTradingPost(),
                        false,
                        false))
                .toList();
        return new Observation(
                tick,
                heroesOfTheWorld.stream()
                        .filter(hero -> arrivals.test(hero.arrivalTick()))
                        .map(hero -> hero.introduction(traitSpread))
                        .toList(),
                things,
                List.of(),
                potions);
    }

    Observation play() {
        tick++;
        for (List<? extends Combatant> side : List.of(heroes, nonHeroes)) {
            for (Combatant combatant : side) {
                if (combatant.isPresent()) {
                    combatant.act(this);
                }
            }
        }
        heroes.forEach(hero -> hero.receiveGifts(tick));
        Observation seen = new Observation(
                tick,
                heroes.stream().map(Adventurer::report).filter(Objects::nonNull).toList(),
                nonHeroes.stream()
                        .map(nonHero -> nonHero.report(this))
                        .filter(Objects::nonNull)
                        .toList(),
                List.of(),
                potions);
        return arrivalTicks.contains(tick) ? withArrivals(seen) : seen;
    }

    /** Arrivals come once everyone has acted, so that they change this tick's choices and nothing before them. */
    private Observation withArrivals(Observation seen) {
        admitArrivals();
        Observation arrived = introduce(arrival -> arrival == tick);
        return new Observation(
                tick,
                Stream.concat(seen.heroes().stream(), arrived.heroes().stream()).toList(),
                Stream.concat(seen.things().stream(), arrived.things().stream()).toList(),
                List.of(),
                potions);
    }

    void obey(Orders orders) {
        ordersByHero.clear();
        orders.orders().forEach(order -> ordersByHero.put(order.hero(), order));
        escorted = orders.escorted();
        outsideWarnings = world.paths.avoiding(orders.warningZones());
    }

    int tick() {
        return tick;
    }

    Orders.@Nullable Order orderOf(String hero) {
        return ordersByHero.get(hero);
    }

    boolean isEscorted(String carrier) {
        return escorted.contains(carrier);
    }

    PathFinder.Passage land() {
        return world.paths.overLand();
    }

    PathFinder.Passage passageFor(int level) {
        return rules.types().warning().keepsOut(level) ? outsideWarnings : land();
    }

    List<Adventurer> heroes() {
        return heroes;
    }

    List<NonHero> nonHeroes() {
        return nonHeroes;
    }

    List<Foe> monsters() {
        return monsters;
    }

    List<Combatant> prey() {
        return prey;
    }

    @Nullable
    Foe foe(@Nullable String id) {
        return foes.get(id);
    }

    Haven haven(@Nullable String id) {
        return requireNonNull(havens.get(id));
    }

    Haven havenNearest(Point tile) {
        return Collections.min(
                havens.values(),
                Comparator.comparingDouble(haven -> haven.walls().distanceTo(tile)));
    }

    Kingdom.Potions potions() {
        return potions;
    }

    /** Returns the number sold, which may be fewer than wanted: another hero may have bought the last in this tick. */
    int sellPotions(int wanted) {
        int sold = Math.min(wanted, potions.supply());
        potions = new Kingdom.Potions(potions.price(), potions.supply() - sold);
        return sold;
    }
}
