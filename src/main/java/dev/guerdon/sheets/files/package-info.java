/** Reads CSV files and workbooks as rows of cells, within limits. It knows nothing of rules or their tables. */
package dev.guerdon.sheets.files;
