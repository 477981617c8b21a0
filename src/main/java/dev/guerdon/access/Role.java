package dev.guerdon.access;

/** What a key may do. The contract lists the roles of each route; an admin may call them all. */
public enum Role {
    ADMIN,
    DESIGNER,
    GAME,
    SUPPORT,
    /** Of a token for one character. No stored key has it. */
    PLAYER;

    boolean isOfOneRealm() {
        return this != ADMIN && this != DESIGNER;
    }
}
