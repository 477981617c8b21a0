package dev.guerdon.sheets.files;

import static java.util.Map.entry;

import com.fasterxml.aalto.stax.OutputFactoryImpl;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * Copies the XML parts of one workbook, keeping only what reading its values needs. The workbook library trusts its
 * input: a few bytes can make it allocate gigabytes, it takes quadratic time over formulas, and it remembers every XML
 * name for the life of the process. So it is only ever given this copy.
 */
final class PartFilter {
    private static final int MAX_COLUMNS = 256;

    /** Excel allows 32,767 characters in a cell, and escapes may lengthen them. */
    private static final int MAX_TEXT_CHARACTERS = 100_000;

    private static final int MAX_NUMBER_CHARACTERS = 100;
    private static final String RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String CELL = "/worksheet/sheetData/row/c";

    /** The elements to keep, by their paths, with the attributes to keep of each. */
    private static final Map<String, List<String>> KEPT = Map.ofEntries(
            entry("/Types", List.of()),
            entry("/Types/Override", List.of("PartName", "ContentType")),
            entry("/Relationships", List.of()),
            entry("/Relationships/Relationship", List.of("Id", "Target")),
            entry("/workbook", List.of()),
            entry("/workbook/workbookPr", List.of("date1904")),
            entry("/workbook/sheets", List.of()),
            entry("/workbook/sheets/sheet", List.of("name", "id")),
            entry("/styleSheet", List.of()),
            entry("/styleSheet/numFmts", List.of()),
            entry("/styleSheet/numFmts/numFmt", List.of("numFmtId", "formatCode")),
            entry("/styleSheet/cellXfs", List.of()),
            entry("/styleSheet/cellXfs/xf", List.of("numFmtId")),
            entry("/sst", List.of()),
            entry("/sst/si", List.of()),
            entry("/sst/si/t", List.of()),
            entry("/sst/si/r", List.of()),
            entry("/sst/si/r/t", List.of()),
            entry("/worksheet", List.of()),
            entry("/worksheet/mergeCells", List.of()),
            entry("/worksheet/mergeCells/mergeCell", List.of("ref")),
            entry("/worksheet/sheetData", List.of()),
            entry("/worksheet/sheetData/row", List.of("r")),
            entry(CELL, List.of("r", "s", "t")),
            entry(CELL + "/f", List.of()),
            entry(CELL + "/v", List.of()),
            entry(CELL + "/is", List.of()),
            entry(CELL + "/is/t", List.of()),
            entry(CELL + "/is/r", List.of()),
            entry(CELL + "/is/r/t", List.of()));

    private final WorkbookOutline outline;
    private int row;
    private int column;
    private String cellType = "n";
    private int textCharacters;

    PartFilter(WorkbookOutline outline) {
        this.outline = outline;
    }

    void copy(String part, InputStream content, OutputStream target) throws XMLStreamException {
        XMLStreamReader in = new BoundedXml(content);
        XMLStreamWriter out =
                new OutputFactoryImpl().createXMLStreamWriter(CloseShieldOutputStream.wrap(target), "UTF-8");
        row = 0;
        while (in.next() != XMLStreamConstants.START_ELEMENT) {
            // What comes before the root element is not needed.
        }
        if (KEPT.containsKey("/" + in.getLocalName())) {
            copyElement(part, "/" + in.getLocalName(), in, out);
            out.close();
        }
    }

    private void copyElement(String part, String path, XMLStreamReader in, XMLStreamWriter out)
            throws XMLStreamException {
        String name = in.getLocalName();
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < in.getAttributeCount(); i++) {
            if (KEPT.getOrDefault(path, List.of()).contains(in.getAttributeLocalName(i))) {
                attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
            }
        }
        if (!KEPT.containsKey(path) || !admit(name, attributes)) {
            skip(in);
            return;
        }
        outline.note(part, name, attributes);
        out.writeStartElement(name);
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            if (attribute.getKey().equals("id")) {
                out.writeNamespace("r", RELATIONSHIPS);
                out.writeAttribute("r", RELATIONSHIPS, "id", attribute.getValue());
            } else {
                out.writeAttribute(attribute.getKey(), attribute.getValue());
            }
        }
        switch (name) {
            case "t", "v" -> {
                String text = text(name, in);
                outline.noteSharedCharacters(path.startsWith("/sst") ? text.length() : 0);
                out.writeCharacters(text);
            }
            case "f" -> {
                // Only the fact that the cell has a formula is needed.
                out.writeCharacters("formula");
                skip(in);
            }
            default -> {
                while (in.next() != XMLStreamConstants.END_ELEMENT) {
                    if (in.isStartElement()) {
                        copyElement(part, path + "/" + in.getLocalName(), in, out);
                    }
                }
            }
        }
        out.writeEndElement();
    }

    /** Follows the position in the sheet, mends the attributes that the library misreads, and says what to keep. */
    private boolean admit(String name, Map<String, String> attributes) {
        String position = attributes.get("r");
        switch (name) {
            case "row" -> {
                row = position == null ? row + 1 : Integer.parseInt(position);
                column = -1;
                attributes.put("r", Integer.toString(row));
                if (row < 1 || row > Rows.MAX_ROWS) {
                    throw BadFile.damagedWorkbook();
                }
            }
            case "c" -> {
                column = position == null ? column + 1 : new CellAddress(position).getColumn();
                cellType = attributes.getOrDefault("t", "n");
                textCharacters = 0;
                // The library knows no type for a date written as text. As an error, it keeps its text.
                attributes.replace("t", "d", "e");
                return column >= 0 && column < MAX_COLUMNS;
            }
            case "workbookPr" -> attributes.replace("date1904", "1", "true");
            case "si" -> textCharacters = 0;
            case "f" -> {
                // With a formula, the library would hide whether the result is an error or text.
                return cellType.equals("n") || cellType.equals("b");
            }
            default -> {}
        }
        return true;
    }

    private String text(String name, XMLStreamReader in) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        boolean isNumber = name.equals("v") && !cellType.equals("str");
        while (in.next() != XMLStreamConstants.END_ELEMENT) {
            if (in.isStartElement()) {
                throw BadFile.damagedWorkbook();
            }
            if (in.getEventType() != XMLStreamConstants.COMMENT && in.hasText()) {
                text.append(in.getText());
                textCharacters += in.getTextLength();
            }
            if (textCharacters > (isNumber ? MAX_NUMBER_CHARACTERS : MAX_TEXT_CHARACTERS)) {
                throw BadFile.damagedWorkbook();
            }
        }
        if (isNumber && cellType.equals("s") && !text.isEmpty()) {
            outline.noteSharedText(Integer.parseInt(text.toString()));
        }
        return text.toString();
    }

    private static void skip(XMLStreamReader in) throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            in.next();
            depth += in.isStartElement() ? 1 : in.isEndElement() ? -1 : 0;
        }
    }
}
