/** Every movement of gold, XP and items, and what is written with it: idempotency records, events and timers. */
package dev.guerdon.live.ledger;
