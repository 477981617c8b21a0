package dev.guerdon.rules.bounty;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks that a saved game, which is untrusted input, is a kingdom that the rules could have produced. */
public final class SaveCheck {
    private final Kingdom kingdom;
    private final Map<String, Hero> heroes = new HashMap<>();
    private final Map<String, Thing> things = new HashMap<>();
    private final Set<String> bounties = new HashSet<>();
    private final Set<String> holders = new HashSet<>();
    private final List<Fault> faults = new ArrayList<>();

    private SaveCheck(Kingdom kingdom) {
        this.kingdom = kingdom;
    }

    public static List<Fault> faults(Kingdom kingdom) {
        SaveCheck check = new SaveCheck(kingdom);
        each("/state/heroes/", kingdom.state().heroes(), check::hero);
        each("/state/things/", kingdom.state().things(), check::thing);
        check.require(check.things.containsKey(Thing.CASTLE), "/state/things", Phrase.of("kingdoms.castleMissing"));
        each("/state/bounties/", kingdom.state().bounties(), check::bounty);
        kingdom.purses()
                .keySet()
                .forEach(hero -> check.require(
                        check.heroes.containsKey(hero), Fault.child("/purses", hero), Phrase.of("kingdoms.notHero")));
        return check.faults;
    }

    private static <T> void each(String pointer, List<T> entries, BiConsumer<String, T> check) {
        IntStream.range(0, entries.size()).forEach(i -> check.accept(pointer + i, entries.get(i)));
    }

    private void hero(String at, Hero hero) {
        require(heroes.put(hero.id(), hero) == null, at + "/id", Phrase.of("fields.givenTwice"));
        onMap(at + "/position", hero.position());
        notAhead(at + "/mind/helpedTick", hero.mind().helpedTick());
    }

    private void thing(String at, Thing thing) {
        require(things.put(thing.id(), thing) == null, at + "/id", Phrase.of("fields.givenTwice"));
        require(
                (thing.kind() == Thing.Kind.CASTLE) == thing.id().equals(Thing.CASTLE),
                at + "/kind",
                Phrase.of("kingdoms.castleKind"));
        onMap(at + "/position", thing.position());
    }

    private void bounty(String at, Bounty bounty) {
        boolean posted = bounty.id().matches("[1-9][0-9]{0,15}")
                && Long.parseLong(bounty.id()) <= kingdom.state().bountiesPosted();
        require(posted && bounties.add(bounty.id()), at + "/id", Phrase.of("kingdoms.bountyNumber"));
        Thing target = things.get(bounty.target());
        require(
                bounty.type().placedOnATile()
                        ? bounty.target() == null
                        : target != null && target.kind().flag == bounty.type(),
                at + "/target",
                Phrase.of("kingdoms.targetUnsuited"));
        require(
                bounty.type() != Bounty.Type.WARNING
                        || (bounty.reward() == 0 && bounty.holders().isEmpty()),
                at + "/type",
                Phrase.of("kingdoms.warningWithReward"));
        require(
                bounty.progress().ticks()
                        < (bounty.type() == Bounty.Type.DEFEND ? bounty.terms().watchTicks() : Integer.MAX_VALUE),
                at + "/progress/ticks",
                Phrase.of("kingdoms.watchOver"));
        require(
                bounty.deadlineTick() == null
                        || bounty.deadlineTick() > kingdom.state().tick(),
                at + "/deadlineTick",
                Phrase.of("kingdoms.deadlinePassed"));
        onMap(at + "/position", bounty.position());
        notAhead(at + "/postedTick", bounty.postedTick());
        each(
                at + "/progress/holders/",
                bounty.holders(),
                (pointer, id) -> require(
                        heroes.containsKey(id) && heroes.get(id).inTheField() && holders.add(id),
                        pointer,
                        Phrase.of("kingdoms.holderUnfit")));
        Bounty.Muster muster = bounty.muster();
        require(
                (muster != null) == (target != null && target.kind() == Thing.Kind.STRONGHOLD),
                at + "/muster",
                Phrase.of("kingdoms.musterMisplaced"));
        if (muster != null) {
            require(
                    bounty.holders().isEmpty() == (muster.firstTakenTick() == null)
                            && bounty.holders().size() <= bounty.places(),
                    at + "/muster",
                    Phrase.of("kingdoms.musterUnfit"));
            notAhead(at + "/muster/firstTakenTick", muster.firstTakenTick());
            onMap(at + "/muster/rally", muster.rally());
        }
        faults.addAll(Fault.under(at + "/terms", bounty.terms().faults()));
    }

    private void onMap(String pointer, Point tile) {
        require(kingdom.terrain().contains(tile), pointer, Phrase.of("kingdoms.offMap"));
    }

    private void notAhead(String pointer, @Nullable Long tick) {
        require(tick == null || tick <= kingdom.state().tick(), pointer, Phrase.of("kingdoms.afterCurrentTick"));
    }

    private void require(boolean holds, String pointer, Phrase detail) {
        if (!holds) {
            faults.add(new Fault(pointer, Fault.Kind.NOT_ALLOWED, detail));
        }
    }
}
