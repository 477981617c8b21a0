/** Loot: items, drops, sharing, keeping and crafting. It uses neither experience nor bounties. */
package dev.guerdon.live.loot;
