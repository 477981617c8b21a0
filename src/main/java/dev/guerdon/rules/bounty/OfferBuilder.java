package dev.guerdon.rules.bounty;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out how each bounty looks to a hero. The part that is the same for every hero is cached for each bounty. */
final class OfferBuilder {
    private record Site(
            Footprint place,
            boolean inWarningZone,
            @Nullable Integer threat,
            double havenDistance) {}

    private final WorkingKingdom working;
    private final List<Thing> havens;
    private final List<Thing> knownStrongholds;
    private final List<Bounty> warnings;
    private final Map<String, Site> sites = new HashMap<>();

    /** The builder is valid only while nothing on the map moves and no warning is posted or removed. */
    OfferBuilder(WorkingKingdom working) {
        this.working = working;
        this.havens = working.havens();
        this.knownStrongholds = working.all(Thing.Kind.STRONGHOLD).stream()
                .filter(this::isKnown)
                .toList();
        this.warnings = working.bounties.values().stream()
                .filter(bounty -> bounty.type() == Bounty.Type.WARNING)
                .toList();
    }

    /**
     * A holder does not count itself as a companion. A hero that has given this bounty up expects no more heroes to
     * join.
     */
    Offer of(Bounty bounty, Hero hero) {
        Site site = sites.computeIfAbsent(bounty.id(), id -> site(working.place(bounty), threat(bounty)));
        Bounty.Muster muster = bounty.muster();
        boolean hopes = muster != null
                && !muster.departed()
                && !bounty.progress().gaveUp().contains(hero.id());
        int others = bounty.holders().size() - (bounty.holders().contains(hero.id()) ? 1 : 0);
        return new Offer(
                bounty.type(),
                bounty.reward(),
                bounty.granted() ? 0 : bounty.terms().smallestRaise(),
                false,
                site.place().distanceTo(hero.position()),
                others,
                bounty.places(),
                muster != null,
                muster != null && hopes ? muster.size() : 0,
                site.inWarningZone()
                        || (muster != null && !muster.departed() && inWarningZone(Footprint.of(muster.rally()))),
                site.threat(),
                site.havenDistance());
    }

    /** The offer of an unpaid march. The hero's companions are all the others attacking the stronghold, paid or not. */
    Offer ofMarch(Thing stronghold, Hero hero) {
        Site site = site(stronghold.footprint(), stronghold.threat());
        long marching = working.heroes.values().stream()
                .filter(other -> other.mind().marching()
                        && stronghold.id().equals(other.mind().marchOn())
                        && !other.id().equals(hero.id()))
                .count();
        int paid = working.bounties.values().stream()
                .filter(bounty -> stronghold.id().equals(bounty.target()))
                .mapToInt(bounty -> bounty.holders().size())
                .sum();
        return new Offer(
                Bounty.Type.KILL,
                0,
                0,
                true,
                site.place().distanceTo(hero.position()),
                (int) marching + paid,
                Integer.MAX_VALUE,
                true,
                0,
                site.inWarningZone(),
                site.threat(),
                site.havenDistance());
    }

    private Site site(Footprint place, @Nullable Integer threat) {
        return new Site(
                place,
                inWarningZone(place),
                threat,
                havens.stream()
                        .mapToDouble(haven -> place.distanceTo(haven.footprint()))
                        .min()
                        .orElseThrow());
    }

    private boolean inWarningZone(Footprint place) {
        return warnings.stream()
                .anyMatch(
                        warning -> place.within(working.rules.types().warning().radius(), warning.position()));
    }

    /** Exploring is as dangerous as the worst stronghold known to be near. */
    private @Nullable Integer threat(Bounty bounty) {
        return switch (bounty.type()) {
            case KILL -> working.thing(bounty.target()).threat();
            case EXPLORE ->
                knownStrongholds.stream()
                        .filter(stronghold -> stronghold
                                .footprint()
                                .within(working.rules.readiness().nearStronghold(), bounty.position()))
                        .map(Thing::threat)
                        .filter(Objects::nonNull)
                        .max(Comparator.naturalOrder())
                        .orElse(null);
            default -> null;
        };
    }

    /** A stronghold is known once its centre or any tile of its edge has been explored. */
    private boolean isKnown(Thing stronghold) {
        Footprint walls = stronghold.footprint();
        return isExplored(stronghold.position().x(), stronghold.position().y())
                || IntStream.range(0, stronghold.size())
                        .anyMatch(along -> isExplored(walls.left() + along, walls.top())
                                || isExplored(walls.left() + along, walls.bottom())
                                || isExplored(walls.left(), walls.top() + along)
                                || isExplored(walls.right(), walls.top() + along));
    }

    private boolean isExplored(int x, int y) {
        return working.terrain.contains(new Point(x, y)) && working.explored.has(x, y);
    }
}
