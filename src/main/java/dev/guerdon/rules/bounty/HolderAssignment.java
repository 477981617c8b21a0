package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Fault;

/** Lets the game assign and release holders itself, for heroes that players control. Score and odds are not checked. */
public final class HolderAssignment {
    private HolderAssignment() {}

    public static Effect<Bounty> assign(Kingdom kingdom, BountyRules rules, String id, String heroId) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            Bounty bounty = working.bounty(id);
            RuleRefused.when(bounty.type() == Bounty.Type.WARNING, "/hero", "cannot hold a warning");
            RuleRefused.unless(
                    working.heroes.containsKey(heroId),
                    "/hero",
                    Fault.Kind.UNKNOWN_VALUE,
                    "is not a hero of this kingdom; report it in a tick first");
            Hero hero = working.hero(heroId);
            RuleRefused.when(hero.guard(), "/hero", "is a guard, and guards take no bounties");
            conflict(!hero.inTheField(), "is dead or resting");
            conflict(working.holders().contains(heroId), "already holds a bounty");
            conflict(bounty.holders().size() >= bounty.places(), "would be one more than the expedition takes");
            take(working, bounty, hero);
            return working.bounty(id);
        });
    }

    public static Effect<Bounty> release(Kingdom kingdom, BountyRules rules, String id, String heroId) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            conflict(!working.bounty(id).holders().contains(heroId), "does not hold this bounty");
            working.put(working.bounty(id).leftBy(heroId, false));
            return working.bounty(id);
        });
    }

    static void take(WorkingKingdom working, Bounty bounty, Hero hero) {
        working.put(bounty.takenBy(hero.id(), working.tick));
        working.put(hero.with(hero.mind().withoutPlans()));
    }

    private static void conflict(boolean happens, String detail) {
        if (happens) {
            throw new RuleRefused(Effect.Why.HOLDER_CONFLICT, "/hero", detail);
        }
    }
}
