/**
 * Live kingdoms: stores their state and maps, plays their ticks, and records the payments of their bounties in the
 * ledger.
 *
 * <p>Within {@code live} it may use {@code ledger}, {@code events}, {@code realm} and {@code inventory}, but neither
 * {@code xp} nor {@code loot}.
 */
package dev.guerdon.live.bounty;
