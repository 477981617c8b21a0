package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.guerdon.contract.model.TableImport;
import dev.guerdon.platform.contract.Contract;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.Language;
import dev.guerdon.sheets.files.CsvFile;
import dev.guerdon.sheets.files.FileLimits;
import dev.guerdon.sheets.files.WorkbookArchive;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A realm's modifiers in a spreadsheet. It is the one table that is not part of a ruleset. */
public final class ModifierTable {
    public static final String NAME = "modifiers";

    private static final Table TABLE = new Table(
            NAME,
            List.of(NAME, Table.ANY_KEY),
            List.of(Column.plain("modifier", Contract.schema("Id"))),
            Stream.of("from", "until", "xpPercent", "goldPercent", "dropPercent")
                    .map(field -> new Column(
                            field,
                            List.of(field),
                            List.of(),
                            false,
                            Contract.child(Contract.schema("ModifierSettings"), field)))
                    .toList(),
            Map.of());

    private ModifierTable() {}

    /** {@code rows} has each modifier's settings under its id. */
    public static RestResponse<byte[]> workbook(JsonNode rows, @Nullable Language labels) {
        JsonNode document = JsonNodeFactory.instance.objectNode().set(NAME, rows);
        return Attachments.workbook(WorkbookExport.write(List.of(TABLE), document, document, labels), NAME);
    }

    /** Its overrides have, under {@link #NAME}, a merge patch for each row of the file. */
    public static TableImport read(
            byte[] file, @Nullable String encoding, @Nullable String sheet, Language language, MemoryBudget memory) {
        FileLimits limits = FileLimits.KEYLESS;
        Charset charset = encoding == null ? null : CsvFile.encodingNamed(encoding);
        TableFileImport reading = new TableFileImport(TABLE, MissingNode.getInstance(), limits);
        if (WorkbookArchive.isWorkbook(file)) {
            memory.reserve(CellMemory.ofWorkbook(WorkbookArchive.inflatedBytes(file, limits)));
            return reading.ofWorkbook(file, sheet);
        }
        memory.reserve(CellMemory.ofCsv(file, limits));
        return reading.ofCsv(file, charset, language);
    }
}
