package dev.guerdon.sheets.files;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;

/** What one cell of a workbook holds. For a formula, that is the result that was saved with it. */
record WorkbookCell(String text, Stored stored) {
    static final WorkbookCell EMPTY = new WorkbookCell("", Stored.TEXT);

    /** Spreadsheets show 15 digits. The file may have 17, so that 0.07 is saved as 0.070000000000000007. */
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    /** Excel's own limit. */
    private static final int MAX_FORMAT_CHARACTERS = 255;

    /** The parts of a number format that say nothing about the value: text, padding, colours and currencies. */
    private static final Pattern DECORATION =
            Pattern.compile("(?i)\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^\\]]*]|General|Standard");

    private static final Pattern DATE_PART = Pattern.compile("(?i)[dmyhs]");

    /** The built-in formats for dates and times, Asian ones included. A file gives only their numbers. */
    private static final Pattern DATE_FORMAT_ID = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    /** The day numbers that are dates. A time alone is below 1, and spreadsheets end with the year 9999. */
    private static final int FIRST_DAY = 1;

    private static final int LAST_DAY = 2_958_465;

    static WorkbookCell of(Cell cell) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return ofNumber(number.doubleValue(), cell);
        } else if (value instanceof Boolean truth) {
            return new WorkbookCell(truth ? "TRUE" : "FALSE", Stored.BOOLEAN);
        } else if (value instanceof String text) {
            boolean isDate = cell.getType() == CellType.ERROR && !text.startsWith("#");
            return new WorkbookCell(Line.trim(WorkbookText.unescape(text)), isDate ? Stored.DATE : Stored.TEXT);
        }
        boolean uncalculated =
                cell.getType() == CellType.FORMULA && (cell.getFormula() != null || cell.getRawValue() == null);
        return uncalculated ? new WorkbookCell("=", Stored.UNCALCULATED) : EMPTY;
    }

    private static WorkbookCell ofNumber(double saved, Cell cell) {
        BigDecimal number = BigDecimal.valueOf(saved).round(SHOWN_DIGITS);
        String format = requireNonNullElse(cell.getDataFormatString(), "");
        if (format.length() > MAX_FORMAT_CHARACTERS) {
            throw BadFile.damagedWorkbook();
        }
        String codes = DECORATION.matcher(format).replaceAll("");
        if (DATE_PART.matcher(codes).find()
                || DATE_FORMAT_ID
                        .matcher(String.valueOf(cell.getDataFormatId()))
                        .matches()) {
            return new WorkbookCell(
                    saved >= FIRST_DAY && saved < LAST_DAY ? toTheSecond(cell.asDate()) : plain(number), Stored.DATE);
        }
        // A percent sign in quotes is shown, but does not multiply the number.
        String digits = plain(codes.contains("%") ? number.movePointRight(2) : number);
        boolean percentage = format.replace("_%", "").contains("%");
        return new WorkbookCell(percentage ? digits + "%" : digits, Stored.NUMBER);
    }

    /** A time is saved as a fraction of a day, so 18:20 may come back a moment short. */
    private static String toTheSecond(LocalDateTime saved) {
        return saved.plus(Duration.ofMillis(500))
                .truncatedTo(ChronoUnit.SECONDS)
                .toString();
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
