/** Plain values with no framework behind them: the only part of the platform that rules may use. */
package dev.guerdon.rules.values;
