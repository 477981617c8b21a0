package dev.guerdon.rules.loot;

/** A stack that a monster leaves. Each piece of equipment is a drop of its own. */
public record Drop(Item item, int quantity, Rarity rarity, boolean contested) {}
