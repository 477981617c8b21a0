package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Luck;

/**
 * The random streams of one kill. There is one for each purpose, so that a seed gives the same drops whatever the
 * party, and whether or not the game fixed the gold.
 */
public record KillLuck(long seed, Luck.Generator generator) {
    public Luck forGold() {
        return generator.stream(seed, 0);
    }

    public Luck forDrops() {
        return generator.stream(seed, 1);
    }

    public Luck forSharing() {
        return generator.stream(seed, 2);
    }
}
