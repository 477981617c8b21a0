/** What drop tables give, calculated and not sampled. It uses the loot rules, and they do not use it. */
package dev.guerdon.rules.loot.odds;
