/** Experience: what an action earns its actor and its target. It uses neither loot nor bounties. */
package dev.guerdon.live.xp;
