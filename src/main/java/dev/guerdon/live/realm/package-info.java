/**
 * Realms and their characters, and how a command or a timer runs in a realm: its transaction, locks and idempotency.
 *
 * <p>Within {@code live} it may use {@code ledger} and {@code events}.
 */
package dev.guerdon.live.realm;
