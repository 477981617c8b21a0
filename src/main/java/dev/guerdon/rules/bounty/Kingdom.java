package dev.guerdon.rules.bounty;

import java.util.List;
import java.util.Map;

/** An immutable snapshot of a kingdom at one tick. The rules return a new one for each change. */
public record Kingdom(State state, Terrain terrain, TileSet explored, long treasury, Map<String, Long> purses) {
    static final int MAX_HEROES = 2000;
    static final int MAX_THINGS = 10_000;
    static final int MAX_BOUNTIES = 500;

    /** Everything except the map and the gold. This is also the stored form, and part of a saved game. */
    public record State(
            long tick,
            long bountiesPosted,
            Potions potions,
            List<Hero> heroes,
            List<Thing> things,
            List<Bounty> bounties) {}

    public record Potions(long price, int supply) {}

    public Thing castle() {
        return state.things().stream()
                .filter(thing -> thing.id().equals(Thing.CASTLE))
                .findAny()
                .orElseThrow();
    }

    public long escrow() {
        return state.bounties().stream().mapToLong(Bounty::reward).sum();
    }
}
