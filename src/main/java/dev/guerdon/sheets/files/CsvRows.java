package dev.guerdon.sheets.files;

import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Phrase;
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
public final class CsvRows implements Rows {
    public static final int MAX_ROW_CHARACTERS = 100_000;

    /** A first line such as {@code sep=;} tells Excel the separator. Excel hides it, so it gets no row number. */
    private static final Pattern SEPARATOR_HINT = Pattern.compile("sep=.[\r\n]");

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

    @Override
    public @Nullable Line next() {
        try {
            while (records.hasNext()) {
                HeavyWork.stopIfAbandoned();
                List<String> cells = records.next().stream().map(Line::trim).toList();
                charactersInRow = 0;
                if (++number > MAX_ROWS) {
                    throw BadFile.tooLarge(Phrase.of("sheets.tooManyRows", MAX_ROWS));
                }
                Line line = new Line(number, cells, List.of());
                if (number > 0 && !line.isEmpty()) {
                    return line;
                }
            }
        } catch (UncheckedIOException e) {
            broken = true;
        }
        return null;
    }

    @Override
    public @Nullable Integer brokenRow() {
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
