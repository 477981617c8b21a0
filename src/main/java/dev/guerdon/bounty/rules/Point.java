package dev.guerdon.bounty.rules;

/** A tile. */
public record Point(int x, int y) {}
