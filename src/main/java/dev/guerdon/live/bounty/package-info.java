/** Bounties: escrow, what heroes decide, and who is paid. It uses neither experience nor loot. */
package dev.guerdon.live.bounty;
