/** Realms and their characters, and the one way that a command or a timer runs in a realm. */
package dev.guerdon.live.realm;
