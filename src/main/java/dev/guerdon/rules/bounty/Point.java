package dev.guerdon.rules.bounty;

/** A tile. */
public record Point(int x, int y) {}
