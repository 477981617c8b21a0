package dev.guerdon.sheets;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads the non-empty rows of a CSV text, one at a time. */
final class CsvRows {
    static final int MAX_ROW_CHARACTERS = 100_000;

    /** Excel's own row limit. Empty rows count, since they take time to parse too. */
    private static final int MAX_ROWS = 1_048_576;

    /** A first line such as {@code sep=;} tells Excel the separator. Excel hides it, so it gets no row number. */
    private static final Pattern SEPARATOR_HINT = Pattern.compile("sep=.[\r\n]");

    record Line(int number, List<String> cells) {
        String cell(int index) {
            return index < cells.size() ? cells.get(index) : "";
        }
    }

    private final Iterator<CSVRecord> records;
    private int number;
    private int charactersInRow;
    private boolean broken;

    CsvRows(String text, char separator) {
        number = SEPARATOR_HINT.matcher(text).lookingAt() ? -1 : 0;
        try {
            records = CSVFormat.EXCEL
                    .builder()
                    .setDelimiter(separator)
                    .setIgnoreSurroundingSpaces(true)
                    .setTrailingData(false)
                    .setLenientEof(false)
                    .get()
                    .parse(new RowLimit(text))
                    .iterator();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns null at the end of the text, or at a row that cannot be parsed: see {@link #brokenRow}. */
    @Nullable
    Line next() {
        try {
            while (records.hasNext()) {
                HeavyWork.stopIfAbandoned();
                List<String> cells =
                        records.next().stream().map(TextCells::trim).toList();
                charactersInRow = 0;
                if (++number > MAX_ROWS) {
                    throw new Refusal(
                            ErrorCode.BODY_TOO_LARGE,
                            "Keep the file within " + MAX_ROWS + " rows, empty ones included.");
                }
                if (number > 0 && !cells.stream().allMatch(String::isEmpty)) {
                    return new Line(number, cells);
                }
            }
        } catch (UncheckedIOException e) {
            broken = true;
        }
        return null;
    }

    /** The number of the row that could not be parsed, or null if there was none. */
    @Nullable
    Integer brokenRow() {
        return broken ? Math.max(1, number + 1) : null;
    }

    /**
     * Limits the length of a row. The parser holds a whole row in memory, so millions of empty cells would fill the
     * heap.
     */
    private final class RowLimit extends StringReader {
        private static final int READ_AHEAD = 1024;

        RowLimit(String text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (charactersInRow > MAX_ROW_CHARACTERS + READ_AHEAD) {
                throw new IOException("The row is too long");
            }
            int read = super.read(buffer, offset, Math.min(length, READ_AHEAD));
            charactersInRow += Math.max(0, read);
            return read;
        }
    }
}
