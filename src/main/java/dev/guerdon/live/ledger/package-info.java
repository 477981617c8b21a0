/**
 * The append-only record of every movement of gold, XP and items, the balances that result, and the audit that compares
 * the two.
 *
 * <p>It may use no other package of {@code live}, and none of the XP, loot or bounty rules.
 */
package dev.guerdon.live.ledger;
