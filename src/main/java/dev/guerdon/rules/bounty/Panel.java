package dev.guerdon.rules.bounty;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a player sees of a bounty. */
public record Panel(
        String id,
        Bounty.Type type,
        String ruleset,
        boolean open,
        long reward,
        boolean granted,
        @Nullable String target,
        Point position,
        long postedTick,
        @Nullable Long deadlineTick,
        List<String> holders,
        boolean earnsRenown,
        @Nullable Integer ticksDone,
        @Nullable Integer ticksNeeded,
        @Nullable Gathering muster,
        @Nullable Double odds,
        @Nullable SortedMap<String, Judgement> heroes,
        @Nullable Settlement settlement) {

    public record Gathering(
            Point rally,
            int size,
            int places,
            List<String> gathered,
            boolean departed,
            @Nullable Long ticksLeft) {}

    public static List<Panel> ofAll(Kingdom kingdom, BountyRules rules) {
        WorkingKingdom working = new WorkingKingdom(kingdom, rules);
        OfferBuilder offers = new OfferBuilder(working);
        return working.bounties.values().stream()
                .map(bounty -> ofOpen(working, offers, bounty, null))
                .toList();
    }

    /** The panel of one open bounty, including each idle hero's judgement of it. */
    public static Panel of(Kingdom kingdom, BountyRules rules, String id) {
        WorkingKingdom working = new WorkingKingdom(kingdom, rules);
        OfferBuilder offers = new OfferBuilder(working);
        Bounty bounty = working.bounty(id);
        Set<String> holders = working.holders();
        return ofOpen(
                working,
                offers,
                bounty,
                judgements(working, offers, bounty, hero -> HeroChoices.isIdle(hero, holders)));
    }

    /** How each holder of an open bounty judges it now, which is not how it did when it took it. */
    public static SortedMap<String, Judgement> judgementsOfHolders(Kingdom kingdom, BountyRules rules, String id) {
        WorkingKingdom working = new WorkingKingdom(kingdom, rules);
        Bounty bounty = working.bounty(id);
        return judgements(
                working,
                new OfferBuilder(working),
                bounty,
                hero -> bounty.holders().contains(hero.id()));
    }

    private static SortedMap<String, Judgement> judgements(
            WorkingKingdom working, OfferBuilder offers, Bounty bounty, Predicate<Hero> asked) {
        SortedMap<String, Judgement> byHero = new TreeMap<>();
        working.heroes.values().stream()
                .filter(asked)
                .forEach(hero -> byHero.put(
                        hero.id(),
                        Judgement.of(working.rules, hero, offers.of(bounty, hero), working.potionsAffordable(hero))));
        return byHero;
    }

    public static Panel of(Settlement.Closed closed) {
        return of(closed.bounty(), closed.bounty().position(), null, null, null, closed.settlement());
    }

    private static Panel ofOpen(
            WorkingKingdom working, OfferBuilder offers, Bounty bounty, @Nullable SortedMap<String, Judgement> idle) {
        Bounty.Muster muster = bounty.muster();
        Long leavesAt = Expedition.leavesAt(bounty);
        Gathering gathering = muster == null
                ? null
                : new Gathering(
                        muster.rally(),
                        muster.size(),
                        bounty.places(),
                        Expedition.gathered(working, bounty, muster),
                        muster.departed(),
                        leavesAt == null ? null : Math.max(0, leavesAt - working.tick));
        OptionalDouble odds = bounty.holders().stream()
                .map(working::hero)
                .filter(holder -> offers.of(bounty, holder).dangerous())
                .mapToDouble(holder -> Readiness.odds(working.rules.readiness(), holder, offers.of(bounty, holder)))
                .average();
        return of(
                bounty,
                working.position(bounty),
                gathering,
                odds.isPresent() ? Score.tidy(odds.getAsDouble()) : null,
                idle,
                null);
    }

    private static Panel of(
            Bounty bounty,
            Point position,
            @Nullable Gathering muster,
            @Nullable Double odds,
            @Nullable SortedMap<String, Judgement> idle,
            @Nullable Settlement settlement) {
        Integer needed = switch (bounty.type()) {
            case DEFEND -> bounty.terms().watchTicks();
            case RESCUE -> bounty.terms().escortTicks();
            default -> null;
        };
        return new Panel(
                bounty.id(),
                bounty.type(),
                bounty.ruleset(),
                settlement == null,
                bounty.reward(),
                bounty.granted(),
                bounty.target(),
                position,
                bounty.postedTick(),
                bounty.deadlineTick(),
                bounty.holders(),
                bounty.progress().earned(),
                needed == null ? null : bounty.progress().ticks(),
                needed,
                muster,
                odds,
                idle,
                settlement);
    }
}
