/**
 * Live XP awards: applies the XP rules to stored characters, and pays the actor and the target.
 *
 * <p>Within {@code live} it may use {@code ledger}, {@code events}, {@code realm} and {@code inventory}, but neither
 * {@code loot} nor {@code bounty}.
 */
package dev.guerdon.live.xp;
