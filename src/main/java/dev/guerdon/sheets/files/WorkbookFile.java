package dev.guerdon.sheets.files;

import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeapRoom;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Phrase;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** An open .xlsx workbook. Hidden rows and sheets are read like any other, since a filter hides rows too. */
public final class WorkbookFile implements AutoCloseable {
    /** Any number of cells can show one long shared text, so the inflated size does not bound what is read. */
    static final int MAX_CHARACTERS_READ = 16_000_000;

    /** Excel allows 31, and other programs a few more. */
    private static final int MAX_NAME_CHARACTERS = 100;

    private interface Reading<T> {
        T get() throws IOException, XMLStreamException;
    }

    private record Merged(WorkbookCell value, int lastRow) {}

    private final WorkbookOutline outline;
    private final ReadableWorkbook workbook;
    private final List<Stream<Row>> opened = new ArrayList<>();
    private final long maxCharacters;
    private long charactersRead;

    private WorkbookFile(WorkbookOutline outline, ReadableWorkbook workbook, FileLimits limits) {
        this.maxCharacters = Math.max(MAX_CHARACTERS_READ, limits.hasKey() ? HeapRoom.maxBodyBytes() : 0);
        this.outline = outline;
        this.workbook = workbook;
    }

    public static WorkbookFile open(byte[] file, FileLimits limits) {
        return unlessDamaged(() -> {
            WorkbookOutline outline = new WorkbookOutline(limits);
            ByteArrayOutputStream copy = new ByteArrayOutputStream();
            WorkbookArchive.copy(file, limits, new PartFilter(outline), copy);
            ReadableWorkbook workbook = new ReadableWorkbook(
                    new ByteArrayInputStream(copy.toByteArray()), new ReadingOptions(outline.hasStyles(), false));
            List<String> parts = workbook.getSheets()
                    .map(sheet -> outline.partOf(sheet.getId()))
                    .toList();
            if (!outline.hasEverySharedText()
                    || parts.stream().distinct().count() < parts.size()
                    || workbook.getSheets()
                            .anyMatch(sheet ->
                                    sheet.getName() == null || sheet.getName().length() > MAX_NAME_CHARACTERS)) {
                throw BadFile.damagedWorkbook();
            }
            return new WorkbookFile(outline, workbook, limits);
        });
    }

    public List<Grid> sheets() {
        return workbook.getSheets()
                .map(sheet -> new Grid(sheet.getName(), null, () -> unlessDamaged(() -> new SheetRows(sheet))))
                .toList();
    }

    @Override
    public void close() {
        unlessDamaged(() -> {
            opened.forEach(Stream::close);
            workbook.close();
            return this;
        });
    }

    /** The libraries report a damaged file with all kinds of unchecked exceptions. */
    private static <T> T unlessDamaged(Reading<T> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | XMLStreamException | RuntimeException damaged) {
            HeavyWork.stopIfAbandoned();
            throw BadFile.damagedWorkbook();
        }
    }

    private final class SheetRows implements Rows {
        private final Iterator<Row> rows;
        private final Map<CellAddress, Integer> merges;
        private final Map<Integer, Merged> mergedInColumn = new HashMap<>();

        SheetRows(Sheet sheet) throws IOException {
            Stream<Row> stream = sheet.openStream();
            opened.add(stream);
            rows = stream.iterator();
            merges = outline.merges(sheet.getId());
        }

        @Override
        public @Nullable Line next() {
            while (unlessDamaged(rows::hasNext)) {
                HeavyWork.stopIfAbandoned();
                Line line = unlessDamaged(() -> line(rows.next()));
                if (!line.isEmpty()) {
                    return line;
                }
            }
            return null;
        }

        private Line line(Row row) {
            mergedInColumn.values().removeIf(merged -> merged.lastRow() < row.getRowNum());
            int width = Math.max(
                    row.getCellCount(),
                    mergedInColumn.keySet().stream()
                            .mapToInt(column -> column + 1)
                            .max()
                            .orElse(0));
            List<String> texts = new ArrayList<>(width);
            List<Stored> storage = new ArrayList<>(width);
            for (int column = 0; column < width; column++) {
                WorkbookCell cell = cell(row, column);
                texts.add(cell.text());
                storage.add(cell.stored());
            }
            return new Line(row.getRowNum(), texts, storage);
        }

        /** A cell that is merged down over several rows stands for each of them, as it does on screen. */
        private WorkbookCell cell(Row row, int column) {
            Merged above = mergedInColumn.get(column);
            if (above != null) {
                count(above.value().text());
                return above.value();
            }
            Cell saved = row.getOptionalCell(column).orElse(null);
            if (saved == null) {
                return WorkbookCell.EMPTY;
            }
            count(saved.getText());
            WorkbookCell cell = WorkbookCell.of(saved);
            Integer lastRow = merges.get(new CellAddress(row.getRowNum() - 1, column));
            if (lastRow != null) {
                mergedInColumn.put(column, new Merged(cell, lastRow));
            }
            return cell;
        }

        private void count(String text) {
            charactersRead += text.length() + 1;
            if (charactersRead > maxCharacters) {
                throw BadFile.tooLarge(Phrase.of("sheets.tooMuchText", maxCharacters));
            }
        }
    }
}
