package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes small workbooks from their XML, to hold what our own export never does, such as a formula and its result. */
final class Workbooks {
    static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    static final String SHEET = "xl/worksheets/sheet1.xml";

    private Workbooks() {}

    /**
     * Each character of a part stands for one byte. A cell's style is 1 for {@code 0%}, 2 for a date, 3 for {@code 0.0\ %}
     * and 4 for {@code 0"%"}. Shared text 0 is "imp".
     */
    static Map<String, String> parts(String sheet, String rows, String afterRows) {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("[Content_Types].xml", """
                <Types><Override PartName="/xl/workbook.xml" ContentType="%1$s.sheet.main+xml"/>\
                <Override PartName="/xl/styles.xml" ContentType="%1$s.styles+xml"/>\
                <Override PartName="/xl/sharedStrings.xml" ContentType="%1$s.sharedStrings+xml"/></Types>\
                """.formatted("application/vnd.openxmlformats-officedocument.spreadsheetml"));
        parts.put("xl/workbook.xml", """
                <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">\
                <sheets><sheet name="%s" sheetId="1" r:id="a"/></sheets></workbook>""".formatted(sheet));
        parts.put(
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id=\"a\" Target=\"worksheets/sheet1.xml\"/></Relationships>");
        parts.put("xl/styles.xml", """
                <styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0\\ %"/>\
                <numFmt numFmtId="165" formatCode="0&quot;%&quot;"/></numFmts><cellXfs><xf numFmtId="0"/>\
                <xf numFmtId="9"/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>""");
        parts.put("xl/sharedStrings.xml", "<sst><si><r><t>i</t></r><r><t>mp</t></r></si></sst>");
        String xml = "<worksheet><sheetData>" + rows + "</sheetData>" + afterRows + "</worksheet>";
        parts.put(SHEET, new String(xml.getBytes(UTF_8), ISO_8859_1));
        return parts;
    }

    static byte[] of(String sheet, String... rows) {
        return zip(parts(sheet, String.join("", rows), ""));
    }

    /** A cell is given as its XML, or as the text that it holds. */
    static String row(String... cells) {
        return Stream.of(cells)
                .map(cell -> cell.startsWith("<") ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
                .collect(Collectors.joining("", "<row>", "</row>"));
    }

    static byte[] zip(Map<String, String> parts) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(ISO_8859_1));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
