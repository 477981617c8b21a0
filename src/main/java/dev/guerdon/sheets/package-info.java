/**
 * Exports a ruleset's tables as CSV files and workbooks, and turns imported files into overrides. Columns come from the
 * contract, and nothing here is stored. It may use rules, platform, access and ruleset.
 */
package dev.guerdon.sheets;
