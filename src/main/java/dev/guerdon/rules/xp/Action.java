package dev.guerdon.rules.xp;

/** What a character can do. */
public enum Action {
    ATTACK,
    HEAL,
    SPRINT,
    TURN,
    MOVE,
    ALLOCATE_DICE
}
