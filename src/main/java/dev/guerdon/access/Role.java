package dev.guerdon.access;

/** What a key may do. The contract lists the roles of each route; an admin may call them all. */
public enum Role {
    ADMIN,
    DESIGNER,
    GAME
}
