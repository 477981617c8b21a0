package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.bounty.Payment.Purse;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A mutable copy of a kingdom, which lives for one call of a rule. Gold moves only through {@link #pay}. */
final class WorkingKingdom {
    final BountyRules rules;
    final SortedMap<String, Hero> heroes = new TreeMap<>();
    final SortedMap<String, Thing> things = new TreeMap<>();

    /** In order of posting. */
    final Map<String, Bounty> bounties = new LinkedHashMap<>();

    final List<Decision> decisions = new ArrayList<>();
    final List<Settlement.Closed> settled = new ArrayList<>();
    long tick;
    long bountiesPosted;
    Kingdom.Potions potions;
    Terrain terrain;
    TileSet explored;

    private final Map<String, Long> purses;
    private final List<Payment> payments = new ArrayList<>();
    private long treasury;

    WorkingKingdom(Kingdom kingdom, BountyRules rules) {
        this.rules = rules;
        kingdom.state().heroes().forEach(this::put);
        kingdom.state().things().forEach(thing -> things.put(thing.id(), thing));
        kingdom.state().bounties().forEach(this::put);
        tick = kingdom.state().tick();
        bountiesPosted = kingdom.state().bountiesPosted();
        potions = kingdom.state().potions();
        terrain = kingdom.terrain();
        explored = kingdom.explored();
        treasury = kingdom.treasury();
        purses = new HashMap<>(kingdom.purses());
    }

    /** Runs a rule on a copy of the kingdom. If the rule refuses, the half-changed copy is discarded. */
    static <T> Effect<T> run(Kingdom kingdom, BountyRules rules, Function<WorkingKingdom, T> rule) {
        WorkingKingdom working = new WorkingKingdom(kingdom, rules);
        try {
            T value = rule.apply(working);
            Kingdom.State state = new Kingdom.State(
                    working.tick,
                    working.bountiesPosted,
                    working.potions,
                    List.copyOf(working.heroes.values()),
                    List.copyOf(working.things.values()),
                    working.openBounties());
            return new Effect.Applied<>(
                    new Kingdom(state, working.terrain, working.explored, working.treasury, working.purses),
                    value,
                    working.payments,
                    working.settled);
        } catch (RuleRefused refusal) {
            return new Effect.Refused<>(refusal.why, refusal.fault);
        }
    }

    void put(Hero hero) {
        heroes.put(hero.id(), hero);
    }

    void put(Bounty bounty) {
        bounties.put(bounty.id(), bounty);
    }

    Hero hero(String id) {
        return requireNonNull(heroes.get(id), id);
    }

    Bounty bounty(String id) {
        return requireNonNull(bounties.get(id), id);
    }

    Thing thing(@Nullable String id) {
        return requireNonNull(things.get(id), id);
    }

    Footprint castle() {
        return thing(Thing.CASTLE).footprint();
    }

    List<Bounty> openBounties() {
        return List.copyOf(bounties.values());
    }

    List<Thing> all(Thing.Kind kind) {
        return things.values().stream().filter(thing -> thing.kind() == kind).toList();
    }

    /** The inns and the castle. */
    List<Thing> havens() {
        return things.values().stream()
                .filter(thing -> thing.kind() == Thing.Kind.INN || thing.kind() == Thing.Kind.CASTLE)
                .toList();
    }

    /** Where the work is now: a flag follows its target. */
    Footprint place(Bounty bounty) {
        return bounty.target() == null
                ? Footprint.of(bounty.position())
                : thing(bounty.target()).footprint();
    }

    Point position(Bounty bounty) {
        return bounty.target() == null
                ? bounty.position()
                : thing(bounty.target()).position();
    }

    List<String> holdersWithin(int radius, Footprint place, Bounty bounty) {
        return bounty.holders().stream()
                .filter(holder -> place.within(radius, hero(holder).position()))
                .toList();
    }

    Set<String> holders() {
        return bounties.values().stream()
                .flatMap(bounty -> bounty.holders().stream())
                .collect(Collectors.toSet());
    }

    long gold(String hero) {
        return purses.getOrDefault(hero, 0L);
    }

    int potionsAffordable(Hero hero) {
        return potions.price() == 0
                ? potions.supply()
                : (int) Math.min(potions.supply(), gold(hero.id()) / potions.price());
    }

    void requireTreasury(long amount, String pointer) {
        if (treasury < amount) {
            throw new RuleRefused(
                    Effect.Why.INSUFFICIENT_FUNDS, pointer, Phrase.of("kingdoms.treasuryLacksGold", amount, treasury));
        }
    }

    void pay(String cause, Purse from, Purse to, long gold, @Nullable Bounty bounty) {
        credit(from, -gold);
        credit(to, gold);
        record(new Payment(cause, from, to, Payment.Currency.GOLD, gold, bounty));
    }

    void record(Payment payment) {
        if (payment.amount() > 0) {
            payments.add(payment);
        }
    }

    private void credit(Purse purse, long gold) {
        if (purse.kind() == Purse.Kind.TREASURY) {
            treasury = Math.addExact(treasury, gold);
        } else if (purse.kind() == Purse.Kind.HERO) {
            purses.merge(purse.owner(), gold, Math::addExact);
            purses.remove(purse.owner(), 0L);
        }
    }
}
