package dev.guerdon.rules.loot;

import dev.guerdon.platform.SeededLuck;
import dev.guerdon.rules.values.Luck;

/** A stream for each purpose, so that a seed gives the same drops whatever the party, and whether or not gold is fixed. */
public record KillLuck(long seed) {
    public Luck forGold() {
        return new SeededLuck(seed, 0);
    }

    public Luck forDrops() {
        return new SeededLuck(seed, 1);
    }

    public Luck forSharing() {
        return new SeededLuck(seed, 2);
    }
}
