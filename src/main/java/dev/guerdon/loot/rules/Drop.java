package dev.guerdon.loot.rules;

/** A stack that a monster leaves. Each piece of equipment is a drop of its own. */
public record Drop(Item item, int quantity, Rarity rarity, boolean contested) {}
