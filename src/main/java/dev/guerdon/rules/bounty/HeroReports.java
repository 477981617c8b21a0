package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.bounty.Payment.Purse;
import dev.guerdon.rules.values.Phrase;

/** Applies the game's reports on heroes. {@link ObservationIntake} calls these steps in the right order. */
final class HeroReports {
    private static final int DEFAULT_ATTACK = 10;
    private static final double MIDDLING = 0.5;
    private static final Purse INCOME = Purse.Kind.SOURCE.of("heroIncome");
    private static final Purse SPENDING = Purse.Kind.SINK.of("heroSpending");

    private HeroReports() {}

    static void takeIn(WorkingKingdom working, Observation.OfHero seen, String at, TileSet.Editor fog) {
        if (!working.heroes.containsKey(seen.id())
                && seen.level() == null
                && (seen.gone() || Boolean.TRUE.equals(seen.dead()))) {
            // A late report of the death or departure of a hero that is already removed.
            return;
        }
        Hero was = working.heroes.containsKey(seen.id()) ? working.hero(seen.id()) : newcomer(seen, at);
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
        ObservationIntake.requireOnMap(working, hero.position(), at + "/position");
        working.put(hero.inTheField() ? hero : hero.with(hero.mind().withoutPlans()));
        if (seen.position() != null && !hero.dead()) {
            fog.addAround(Footprint.of(hero.position()), working.rules.terms().sight());
        }
        Purse purse = Purse.Kind.HERO.of(hero.id());
        working.pay("heroIncome", INCOME, purse, seen.earned(), null);
        if (seen.spent() > working.gold(hero.id())) {
            throw new RuleRefused(
                    Effect.Why.INSUFFICIENT_FUNDS,
                    at + "/spent",
                    Phrase.of("kingdoms.heroLacksGold", working.gold(hero.id())));
        }
        working.pay("heroSpending", purse, SPENDING, seen.spent(), null);
    }

    private static Hero newcomer(Observation.OfHero seen, String at) {
        return new Hero(
                seen.id(),
                ObservationIntake.required(seen.level(), at + "/level"),
                ObservationIntake.required(seen.position(), at + "/position"),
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

    /**
     * Records whether the hero helped another, and where it wants to march. Runs after things are updated, since a
     * march may name a stronghold that is new in this tick. An unknown stronghold is ignored: it may just have fallen.
     */
    static void intentions(WorkingKingdom working, Observation.OfHero seen, String at) {
        Hero hero = working.heroes.get(seen.id());
        if (hero == null) {
            return;
        }
        Hero.Mind mind = seen.stopsMarching() ? hero.mind().withMarch(null, false) : hero.mind();
        if (seen.helped() != null && !seen.helped().equals(seen.id())) {
            mind = new Hero.Mind(working.tick, mind.marchOn(), mind.marching(), mind.passedOver(), mind.potionsToBuy());
        }
        Thing goal = seen.marchOn() == null ? null : working.things.get(seen.marchOn());
        if (goal != null && !goal.id().equals(mind.marchOn())) {
            RuleRefused.when(
                    goal.kind() != Thing.Kind.STRONGHOLD, at + "/marchOn", Phrase.of("kingdoms.notStronghold"));
            mind = mind.withMarch(goal.id(), false);
        }
        working.put(hero.with(mind));
    }

    /**
     * Takes dead, resting and guard heroes off their bounties. Runs before any settlement, so they are not paid as
     * holders.
     */
    static void releaseTheFallen(WorkingKingdom working) {
        for (Bounty bounty : working.openBounties()) {
            for (String holder : bounty.holders()) {
                if (!working.hero(holder).inTheField() || working.hero(holder).guard()) {
                    working.put(working.bounty(bounty.id()).leftBy(holder, false));
                    working.decisions.add(
                            new Decision(working.tick, holder, Decision.Kind.RELEASED, bounty.id(), null, null));
                }
            }
        }
    }

    static void depart(WorkingKingdom working, String hero) {
        working.pay(
                "heroDeparture",
                Purse.Kind.HERO.of(hero),
                Purse.Kind.SINK.of("departedHeroes"),
                working.gold(hero),
                null);
        working.heroes.remove(hero);
        working.openBounties().stream()
                .filter(bounty -> bounty.progress().gaveUp().contains(hero)
                        || bounty.holders().contains(hero))
                .forEach(bounty -> working.put(bounty.leftBy(hero, false)));
    }
}
