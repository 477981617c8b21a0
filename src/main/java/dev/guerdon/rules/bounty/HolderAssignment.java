package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Fault;

/** The game may say who holds a bounty, for heroes that its players control. Neither score nor odds come into it. */
public final class HolderAssignment {
    private HolderAssignment() {}

    public static Effect<Bounty> assign(Kingdom kingdom, BountyRules rules, String id, String heroId) {
        return WorkingKingdom.run(kingdom, rules, board -> {
            Bounty bounty = board.bounty(id);
            RuleRefused.when(bounty.type() == Bounty.Type.WARNING, "/hero", "cannot hold a warning");
            RuleRefused.unless(
                    board.heroes.containsKey(heroId),
                    "/hero",
                    Fault.Kind.UNKNOWN_VALUE,
                    "is not a hero of this kingdom; report it in a tick first");
            Hero hero = board.hero(heroId);
            RuleRefused.when(hero.guard(), "/hero", "is a guard, and guards take no bounties");
            conflict(!hero.inTheField(), "is dead or resting");
            conflict(board.holders().contains(heroId), "already holds a bounty");
            conflict(bounty.holders().size() >= bounty.places(), "would be one more than the expedition takes");
            take(board, bounty, hero);
            return board.bounty(id);
        });
    }

    public static Effect<Bounty> release(Kingdom kingdom, BountyRules rules, String id, String heroId) {
        return WorkingKingdom.run(kingdom, rules, board -> {
            conflict(!board.bounty(id).holders().contains(heroId), "does not hold this bounty");
            board.put(board.bounty(id).leftBy(heroId, false));
            return board.bounty(id);
        });
    }

    static void take(WorkingKingdom board, Bounty bounty, Hero hero) {
        board.put(bounty.takenBy(hero.id(), board.tick));
        board.put(hero.with(hero.mind().withoutPlans()));
    }

    private static void conflict(boolean happens, String detail) {
        if (happens) {
            throw new RuleRefused(Effect.Why.HOLDER_CONFLICT, "/hero", detail);
        }
    }
}
