package dev.guerdon.sheets.files;

import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeapRoom;
import dev.guerdon.rules.values.Phrase;

/** How large an imported file may be. A caller with a key may send a whole game, if the heap has room for it. */
public record FileLimits(boolean hasKey) {
    public static final FileLimits KEYLESS = new FileLimits(false);

    private static final int CELLS_IN_A_SHEET = 200_000;
    private static final int TIMES_WITH_A_KEY = 8;

    /** An imported cell takes about half the memory of a published value. */
    private static final int CELLS_TO_A_VALUE = 2;

    /** The limit for this caller, given the one for callers with no key. */
    int scaled(int keyless) {
        return hasKey ? keyless * TIMES_WITH_A_KEY : keyless;
    }

    /** {@code earlier} is the cells of the workbook's earlier sheets. */
    public long cellsLeft(long earlier) {
        return hasKey
                ? (long) HeapRoom.maxValues() * CELLS_TO_A_VALUE - earlier
                : Math.min(CELLS_IN_A_SHEET, 2 * CELLS_IN_A_SHEET - earlier);
    }

    public Refusal tooManyCells(long earlier, long inThisSheet) {
        return hasKey
                ? HeapRoom.tooManyValues((earlier + inThisSheet) / CELLS_TO_A_VALUE)
                : BadFile.tooLarge(Phrase.of(
                        "sheets.tooManyCells",
                        inThisSheet > CELLS_IN_A_SHEET ? CELLS_IN_A_SHEET : 2 * CELLS_IN_A_SHEET));
    }
}
