package dev.guerdon.sheets.files;

import org.jspecify.annotations.Nullable;

/** The non-empty rows of a CSV file or of a workbook's sheet, one at a time. */
public interface Rows {
    /** Excel's own row limit. Empty rows count, since they take time to parse too. */
    int MAX_ROWS = 1_048_576;

    /** Returns null at the end, or at a row that cannot be parsed: see {@link #brokenRow}. */
    @Nullable
    Line next();

    /** The number of the row that could not be parsed, or null if there was none. */
    default @Nullable Integer brokenRow() {
        return null;
    }
}
