/** A ruleset's tables as CSV files, out and in. Columns come from the contract, and nothing here is stored. */
package dev.guerdon.sheets;
