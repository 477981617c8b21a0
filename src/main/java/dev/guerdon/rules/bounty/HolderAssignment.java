package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;

/** Lets the game assign and release holders itself, for heroes that players control. Score and odds are not checked. */
public final class HolderAssignment {
    private HolderAssignment() {}

    public static Effect<Bounty> assign(Kingdom kingdom, BountyRules rules, String id, String heroId) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            Bounty bounty = working.bounty(id);
            RuleRefused.when(bounty.type() == Bounty.Type.WARNING, "/hero", Phrase.of("kingdoms.cannotHoldWarning"));
            RuleRefused.unless(
                    working.heroes.containsKey(heroId),
                    "/hero",
                    Fault.Kind.UNKNOWN_VALUE,
                    Phrase.of("kingdoms.unreportedHero"));
            Hero hero = working.hero(heroId);
            RuleRefused.when(hero.guard(), "/hero", Phrase.of("kingdoms.guard"));
            conflict(!hero.inTheField(), Phrase.of("kingdoms.deadOrResting"));
            conflict(working.holders().contains(heroId), Phrase.of("kingdoms.alreadyHolds"));
            conflict(bounty.holders().size() >= bounty.places(), Phrase.of("kingdoms.expeditionFull"));
            take(working, bounty, hero);
            return working.bounty(id);
        });
    }

    public static Effect<Bounty> release(Kingdom kingdom, BountyRules rules, String id, String heroId) {
        return WorkingKingdom.run(kingdom, rules, working -> {
            conflict(!working.bounty(id).holders().contains(heroId), Phrase.of("kingdoms.doesNotHold"));
            working.put(working.bounty(id).leftBy(heroId, false));
            return working.bounty(id);
        });
    }

    static void take(WorkingKingdom working, Bounty bounty, Hero hero) {
        working.put(bounty.takenBy(hero.id(), working.tick));
        working.put(hero.with(hero.mind().withoutPlans()));
    }

    private static void conflict(boolean happens, Phrase detail) {
        if (happens) {
            throw new RuleRefused(Effect.Why.HOLDER_CONFLICT, "/hero", detail);
        }
    }
}
