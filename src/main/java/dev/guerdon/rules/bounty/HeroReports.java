package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.rules.bounty.Payment.Purse;

/** What a report on a hero changes. {@link ObservationIntake} sets the order. */
final class HeroReports {
    private static final int DEFAULT_ATTACK = 10;
    private static final double MIDDLING = 0.5;
    private static final Purse INCOME = Purse.Kind.SOURCE.of("heroIncome");
    private static final Purse SPENDING = Purse.Kind.SINK.of("heroSpending");

    private HeroReports() {}

    static void takeIn(WorkingKingdom board, Observation.OfHero seen, String at, TileSet.Editor fog) {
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
        ObservationIntake.requireOnMap(board, hero.position(), at + "/position");
        board.put(hero.inTheField() ? hero : hero.with(hero.mind().withoutPlans()));
        if (seen.position() != null && !hero.dead()) {
            fog.addAround(Footprint.of(hero.position()), board.rules.terms().sight());
        }
        Purse purse = Purse.Kind.HERO.of(hero.id());
        board.pay("heroIncome", INCOME, purse, seen.earned(), null);
        if (seen.spent() > board.gold(hero.id())) {
            throw new RuleRefused(
                    Effect.Why.INSUFFICIENT_FUNDS,
                    at + "/spent",
                    "is more than the " + board.gold(hero.id()) + " that the hero has");
        }
        board.pay("heroSpending", purse, SPENDING, seen.spent(), null);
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

    /** Once the things are in, since a march may name a new stronghold. One that has already fallen is no fault. */
    static void intentions(WorkingKingdom board, Observation.OfHero seen, String at) {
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
            RuleRefused.when(goal.kind() != Thing.Kind.STRONGHOLD, at + "/marchOn", "is not a stronghold");
            mind = mind.withMarch(goal.id(), false);
        }
        board.put(hero.with(mind));
    }

    /** Before anything is settled, so that no dead hero is ever paid. */
    static void releaseTheFallen(WorkingKingdom board) {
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

    static void depart(WorkingKingdom board, String hero) {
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
}
