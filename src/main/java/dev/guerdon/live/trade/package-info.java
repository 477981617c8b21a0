/**
 * The movements that a game asks for directly: transactions, purchases, reversals, and characters that move in.
 *
 * <p>Within {@code live} it may use {@code ledger}, {@code events}, {@code realm} and {@code inventory}.
 */
package dev.guerdon.live.trade;
