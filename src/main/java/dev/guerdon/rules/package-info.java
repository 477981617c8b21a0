/**
 * The game rules for XP, loot and bounties, which live play and simulation both call. They are plain Java, with no
 * framework, database or clock, and use no other package of ours.
 */
package dev.guerdon.rules;
