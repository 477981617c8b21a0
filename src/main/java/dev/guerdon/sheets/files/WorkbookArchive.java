package dev.guerdon.sheets.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.guerdon.rules.values.Phrase;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;

/** The zip archive that an .xlsx file is. Its directory gives each part's size, so that nothing is inflated to know it. */
public final class WorkbookArchive {
    public static final int MAX_INFLATED_BYTES = 32 * 1024 * 1024;
    static final int MAX_PARTS = 2000;

    private static final String ZIP = "PK\3\4";

    /** The container of .xls files, and of any workbook that needs a password to open. */
    private static final String COMPOUND_FILE = "\u00D0\u00CF\u0011\u00E0";

    private WorkbookArchive() {}

    /** Also true of the workbooks that cannot be read, so that they are refused for what they are. */
    public static boolean isWorkbook(byte[] file) {
        return signature(file).equals(ZIP) || signature(file).equals(COMPOUND_FILE);
    }

    /** Refuses a file that is no .xlsx workbook, or that would inflate past the limit. */
    public static long inflatedBytes(byte[] file, FileLimits limits) {
        try (ZipFile zip = open(file)) {
            return checkedParts(zip, limits).stream()
                    .mapToLong(ZipArchiveEntry::getSize)
                    .sum();
        } catch (IOException e) {
            throw BadFile.damagedWorkbook();
        }
    }

    /** Writes a new archive with what the filter keeps of each part. */
    static void copy(byte[] file, FileLimits limits, PartFilter filter, OutputStream target)
            throws IOException, XMLStreamException {
        try (ZipFile zip = open(file);
                ZipOutputStream copy = new ZipOutputStream(target)) {
            copy.setLevel(Deflater.BEST_SPEED);
            for (ZipArchiveEntry part : checkedParts(zip, limits)) {
                if (part.getName().matches("(?i).*\\.(xml|rels)")) {
                    copy.putNextEntry(new ZipEntry(part.getName()));
                    // A part that understates its size is cut short there, and then fails to parse.
                    try (BoundedInputStream content = BoundedInputStream.builder()
                            .setInputStream(zip.getInputStream(part))
                            .setMaxCount(part.getSize())
                            .get()) {
                        filter.copy(part.getName(), content, copy);
                    }
                }
            }
        }
    }

    private static String signature(byte[] file) {
        return new String(file, 0, Math.min(file.length, ZIP.length()), ISO_8859_1);
    }

    private static ZipFile open(byte[] file) throws IOException {
        if (!signature(file).equals(ZIP)) {
            throw BadFile.unreadable(
                    isWorkbook(file) ? Phrase.of("sheets.oldOrLockedWorkbook") : Phrase.of("sheets.notAWorkbook"));
        }
        try {
            return ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                    .setIgnoreLocalFileHeader(true)
                    .get();
        } catch (RuntimeException unparsed) {
            throw new IOException(unparsed);
        }
    }

    private static List<ZipArchiveEntry> checkedParts(ZipFile zip, FileLimits limits) {
        List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
        if (parts.size() > MAX_PARTS) {
            throw BadFile.tooLarge(Phrase.of("sheets.tooManyParts", MAX_PARTS));
        }
        long room = limits.scaled(MAX_INFLATED_BYTES);
        for (ZipArchiveEntry part : parts) {
            if (part.getSize() < 0 || part.getSize() > room) {
                throw BadFile.tooLarge(Phrase.of("sheets.inflatesTooFar", limits.scaled(MAX_INFLATED_BYTES)));
            }
            room -= part.getSize();
            // No spreadsheet uses another method, and some let the file choose how much memory they take.
            if (part.getMethod() != ZipEntry.DEFLATED && part.getMethod() != ZipEntry.STORED) {
                throw BadFile.damagedWorkbook();
            }
        }
        if (zip.getEntry("[Content_Types].xml") == null || zip.getEntry("xl/workbook.bin") != null) {
            throw BadFile.unreadable(Phrase.of("sheets.otherArchive"));
        }
        return parts;
    }
}
