package dev.guerdon.sheets.files;

/** How a file holds a cell's value. */
public enum Stored {
    /** In CSV, where only the text shows what a spreadsheet took the cell for. */
    UNTYPED,
    TEXT,
    /** Its text is in plain decimals with a point, and ends with % if the spreadsheet shows a percentage. */
    NUMBER,
    BOOLEAN,
    /** A date or a time. If it has a date, its text is as in ISO 8601. */
    DATE,
    /** A formula whose result is not in the file. It has no useful text. */
    UNCALCULATED
}
