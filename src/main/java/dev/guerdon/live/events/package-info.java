/**
 * A realm's events: the outbox that commands write them to, their numbering, and the feed that games read.
 *
 * <p>Within {@code live} it may use only {@code ledger}. It may use none of the XP, loot or bounty rules.
 */
package dev.guerdon.live.events;
