package dev.guerdon.sheets.files;

import dev.guerdon.platform.work.HeapRoom;
import dev.guerdon.rules.values.Phrase;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/** Counts a workbook's elements against their limits, and notes what the workbook library does not tell. */
final class WorkbookOutline {
    static final int MAX_SHEETS = 200;
    private static final int MAX_SHARED_TEXTS = 400_000;

    /** Of each other kind that stays in memory. Excel allows a little over 65,000 cell formats. */
    private static final int MAX_DECLARATIONS = 70_000;

    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, String> partOfSheetId = new HashMap<>();
    private final Map<String, Map<CellAddress, Integer>> mergesOfPart = new HashMap<>();
    private int lastSharedText = -1;

    private final FileLimits limits;
    private long sharedCharacters;

    WorkbookOutline(FileLimits limits) {
        this.limits = limits;
    }

    /** The workbook library keeps all the shared texts in memory. */
    void noteSharedCharacters(int count) {
        sharedCharacters += count;
        if (sharedCharacters > Math.max(WorkbookArchive.MAX_INFLATED_BYTES, 2 * HeapRoom.maxBodyBytes())) {
            throw HeapRoom.tooManyBytes(sharedCharacters / 2);
        }
    }

    void note(String part, String element, Map<String, String> attributes) {
        int count = counts.merge(element, 1, Integer::sum);
        switch (element) {
            case "row" -> limit(count, Rows.MAX_ROWS, "sheets.tooManyRows");
            case "sheet" -> limit(count, MAX_SHEETS, "sheets.tooManySheets");
            case "si" ->
                limit(
                        count,
                        Math.max(MAX_SHARED_TEXTS, limits.hasKey() ? HeapRoom.maxValues() : 0),
                        "sheets.tooManyTexts");
            case "Override", "Relationship", "numFmt", "xf", "mergeCell" ->
                limit(count, MAX_DECLARATIONS, "sheets.tooManyFormats");
            default -> {}
        }
        if (element.equals("Relationship") && part.matches("(?i).*_rels/workbook[0-9]*\\.xml\\.rels")) {
            String target = attributes.getOrDefault("Target", "");
            String folder = part.substring(0, part.toLowerCase(Locale.ROOT).indexOf("_rels/"));
            partOfSheetId.put(
                    attributes.get("Id"), key(target.startsWith("/") ? target.substring(1) : folder + target));
        } else if (element.equals("mergeCell")) {
            CellRangeAddress range = CellRangeAddress.valueOf(attributes.get("ref"));
            mergesOfPart
                    .computeIfAbsent(key(part), none -> new HashMap<>())
                    .put(new CellAddress(range.getFirstRow(), range.getFirstColumn()), range.getLastRow() + 1);
        }
    }

    void noteSharedText(int index) {
        lastSharedText = Math.max(lastSharedText, index);
    }

    /** Asked for a shared text that is not there, the library would make up empty ones until it had enough. */
    boolean hasEverySharedText() {
        return lastSharedText < counts.getOrDefault("si", 0);
    }

    boolean hasStyles() {
        return counts.containsKey("styleSheet");
    }

    String partOf(String sheetId) {
        return partOfSheetId.getOrDefault(sheetId, "");
    }

    /** For the first cell of each merged range of a sheet, the number of the last row that the range covers. */
    Map<CellAddress, Integer> merges(String sheetId) {
        return mergesOfPart.getOrDefault(partOf(sheetId), Map.of());
    }

    private static String key(String part) {
        return part.toLowerCase(Locale.ROOT);
    }

    private static void limit(int count, int limit, String advice) {
        if (count > limit) {
            throw BadFile.tooLarge(Phrase.of(advice, limit));
        }
    }
}
