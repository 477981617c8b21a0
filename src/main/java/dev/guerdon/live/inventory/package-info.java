/**
 * What a character holds: balances, bag, equipment, loot list and mail. Every payment to or from a character goes
 * through this package.
 *
 * <p>Within {@code live} it may use {@code ledger}, {@code events} and {@code realm}.
 */
package dev.guerdon.live.inventory;
