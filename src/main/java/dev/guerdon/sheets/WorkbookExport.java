package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Language;
import dev.guerdon.sheets.files.WorkbookText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Writes rules as one .xlsx workbook, with a sheet for each table that is asked for, if they have its section. */
final class WorkbookExport {
    /** In a cell with this format, a spreadsheet keeps whatever is typed as text. */
    private static final String TEXT_FORMAT = "@";

    /** A spreadsheet keeps no more digits of a number, so a longer one is written as text. */
    private static final int MAX_DIGITS = 15;

    private static final int MAX_COLUMN_WIDTH = 50;

    private final Worksheet sheet;
    private final int[] widths;

    private WorkbookExport(Worksheet sheet, int columns) {
        this.sheet = sheet;
        widths = new int[columns];
    }

    static byte[] write(List<Table> tables, JsonNode published, JsonNode rules, @Nullable Language labels) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(file, "Guerdon", null)) {
            for (Table table : tables) {
                if (rules.has(table.section())) {
                    ExportedTable exported = ExportedTable.of(table, List.of(published, rules), labels);
                    try (Worksheet sheet = workbook.newWorksheet(exported.name())) {
                        new WorkbookExport(sheet, exported.columns().size()).fill(exported, rules);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    private void fill(ExportedTable table, JsonNode rules) {
        List<String> headings = table.headings();
        for (int column = 0; column < headings.size(); column++) {
            text(0, column, headings.get(column));
            sheet.style(0, column).bold().set();
        }
        int row = 1;
        for (Iterator<List<ExportedTable.Value>> rows = table.rows(rules).iterator(); rows.hasNext(); row++) {
            HeavyWork.stopIfAbandoned();
            List<ExportedTable.Value> values = rows.next();
            for (int column = 0; column < values.size(); column++) {
                value(row, column, values.get(column));
            }
        }
        for (int column = 0; column < widths.length; column++) {
            sheet.width(column, Math.min(widths[column] + 4, MAX_COLUMN_WIDTH));
            // So that the rows which a designer adds keep their text too.
            if (!table.table().isSettings() && table.columns().get(column).isTypedAsText()) {
                sheet.style(column).format(TEXT_FORMAT).set();
            }
        }
        sheet.freezePane(table.table().keys().size(), 1);
    }

    private void value(int row, int column, ExportedTable.Value value) {
        JsonNode json = value.json();
        if (json.isNumber()) {
            number(row, column, json.decimalValue().stripTrailingZeros());
        } else if (json.isBoolean()) {
            sheet.value(row, column, json.booleanValue());
        } else if (json.isArray()) {
            text(
                    row,
                    column,
                    StepCells.holds(json)
                            ? TextCells.guardIfReadOtherwise(StepCells.write(json))
                            : ListCells.write(json));
        } else if (json.isObject()) {
            text(row, column, TextCells.guard(Format.canonical(json)));
        } else if (json.isTextual()) {
            text(row, column, TextCells.forWorkbook(json.asText(), value.quoted()));
        }
    }

    private void number(int row, int column, BigDecimal number) {
        BigDecimal plain = new BigDecimal(number.toPlainString());
        if (plain.precision() > MAX_DIGITS) {
            text(row, column, plain.toPlainString());
        } else {
            sheet.value(row, column, plain);
            widths[column] = Math.max(widths[column], plain.precision());
        }
    }

    private void text(int row, int column, String text) {
        sheet.value(row, column, WorkbookText.escape(text));
        sheet.style(row, column).format(TEXT_FORMAT).set();
        widths[column] = Math.max(widths[column], text.length());
    }
}
