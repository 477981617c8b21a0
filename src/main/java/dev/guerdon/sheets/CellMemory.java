package dev.guerdon.sheets;

import dev.guerdon.sheets.files.FileLimits;

/** Estimates the bytes of heap that reading or writing a spreadsheet takes. */
final class CellMemory {
    /** What a parsed cell takes in the native image, roughly. */
    private static final long HEAP_PER_CELL = 400;

    /** The shortest that a cell with a value can be in a workbook's XML. */
    private static final long BYTES_PER_WORKBOOK_CELL = 15;

    private CellMemory() {}

    static long of(long cells) {
        return cells * HEAP_PER_CELL;
    }

    /** In the file a cell can be a single byte. */
    static long ofCsv(byte[] file, FileLimits limits) {
        return of(Math.min(file.length, limits.cellsLeft(0)));
    }

    static long ofWorkbook(long inflatedBytes) {
        return of(inflatedBytes / BYTES_PER_WORKBOOK_CELL);
    }
}
