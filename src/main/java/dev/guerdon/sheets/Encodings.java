package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Detects a file's encoding from its bytes. The charset in Content-Type is ignored, since clients often send a default
 * one.
 */
final class Encodings {
    static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final int SAMPLE_BYTES = 1024;
    private static final Pattern WORKBOOK = Pattern.compile("PK\\x03\\x04|\\xD0\\xCF\\x11\\xE0");

    /** What accented letters in Mac Roman, a DOS code page or UTF-8 look like when decoded as Windows-1252. */
    private static final Pattern GARBLED = Pattern.compile("\\uFFFD|\\p{Ll}[ŽŠ‚ˆƒ]|[‚ƒ]\\p{Ll}|Ã[\\xA0-\\xBF‰]");

    private Encodings() {}

    static String decode(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, SAMPLE_BYTES), ISO_8859_1);
        if (WORKBOOK.matcher(start).lookingAt()) {
            throw SheetFaults.unreadable(
                    "is a workbook (.xlsx, .xls or .ods) or an archive; save the sheet as CSV and send that");
        }
        boolean wide = start.indexOf('\0') >= 0;
        Optional<String> decoded = wide
                ? strictly(file, isBigEndian(start) ? UTF_16BE : UTF_16LE)
                : strictly(file, UTF_8).or(() -> Optional.of(fromWindows(file)));
        String text = decoded.filter(found -> found.indexOf('\0') < 0)
                .orElseThrow(() -> SheetFaults.unreadable(
                        "is not text in UTF-8, UTF-16 or Windows-1252; save the sheet as CSV and send that"));
        // DOS programs end a file with Ctrl-Z.
        return text.substring(
                text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, text.length() - (text.endsWith("\u001A") ? 1 : 0));
    }

    /** Without a byte-order mark, the position of the zero byte in a Latin letter shows the byte order. */
    private static boolean isBigEndian(String start) {
        return start.startsWith("\u00FE\u00FF") || (!start.startsWith("\u00FF\u00FE") && start.indexOf('\0') % 2 == 0);
    }

    private static Optional<String> strictly(byte[] file, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(file)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    private static String fromWindows(byte[] file) {
        String text = new String(file, WINDOWS_1252);
        Matcher garbled = GARBLED.matcher(text);
        if (garbled.find()) {
            throw SheetFaults.unreadable("is not text in UTF-8, UTF-16 or Windows-1252 on line "
                    + text.substring(0, garbled.end()).lines().count() + "; save the sheet as CSV UTF-8");
        }
        return text;
    }
}
