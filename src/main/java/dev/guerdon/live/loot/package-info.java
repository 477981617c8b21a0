/**
 * Live loot: kills, mining, parties, votes, ground items, crafting and the forge.
 *
 * <p>Within {@code live} it may use {@code ledger}, {@code events}, {@code realm} and {@code inventory}, but neither
 * {@code xp} nor {@code bounty}.
 */
package dev.guerdon.live.loot;
