/**
 * What levels, boosts and bad-luck protection keep for a realm and its characters. Trades, kills and XP awards all use
 * it, so it uses none of them.
 */
package dev.guerdon.live.progression;
