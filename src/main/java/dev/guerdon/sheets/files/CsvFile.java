package dev.guerdon.sheets.files;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.guerdon.platform.problem.FieldFault;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A CSV file as text. The charset in Content-Type is not used, since clients often send a default one. */
public record CsvFile(String text, Charset encoding) {
    public static final String BYTE_ORDER_MARK = "\uFEFF";
    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** What the detector may choose from, by its own names. It has one recogniser for both Western encodings. */
    private static final Map<String, String> DETECTABLE =
            Map.of("UTF-8", "UTF-8", "UTF-16LE", "UTF-16LE", "UTF-16BE", "UTF-16BE", "ISO-8859-1", WINDOWS_1252.name());

    /** Takes the names that Java knows, and the usual ones for Mac Roman, which it lacks. */
    public static Charset encodingNamed(String name) {
        try {
            return Charset.forName(name.replaceFirst("(?i)^(macintosh|(x-)?mac[-_ ]roman)$", "MacRoman"));
        } catch (IllegalArgumentException unknown) {
            throw Refusal.invalidFields(FieldFault.all(
                    "query",
                    List.of(new Fault(
                            "/encoding", Fault.Kind.UNKNOWN_VALUE, Phrase.of("sheets.unknownEncoding", name)))));
        }
    }

    public static CsvFile decode(byte[] file, @Nullable Charset named) {
        Charset encoding = named != null ? named : detect(file);
        String text;
        try {
            text = encoding.newDecoder().decode(ByteBuffer.wrap(file)).toString();
        } catch (CharacterCodingException e) {
            throw notTextIn(encoding.name());
        }
        if (text.indexOf('\0') >= 0) {
            throw notTextIn(encoding.name());
        }
        // DOS programs end a file with Ctrl-Z.
        int end = text.length() - (text.endsWith("\u001A") ? 1 : 0);
        return new CsvFile(text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, end), encoding);
    }

    // ICU marks setDetectableCharset as internal. Without it, short French files are taken for Central European ones.
    @SuppressWarnings("deprecation")
    private static Charset detect(byte[] file) {
        CharsetDetector detector = new CharsetDetector().setText(file);
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, DETECTABLE.containsKey(name));
        }
        CharsetMatch match = detector.detect();
        if (match == null) {
            throw notTextIn("UTF-8, UTF-16, windows-1252");
        }
        return Charset.forName(DETECTABLE.getOrDefault(match.getName(), match.getName()));
    }

    private static Refusal notTextIn(String encoding) {
        return BadFile.unreadable(Phrase.of("sheets.notText", encoding));
    }

    /** The text as each of the usual separators would split it. */
    public List<Grid> grids() {
        return Stream.of(',', ';', '\t', '|')
                .map(separator -> new Grid(null, separator, () -> new CsvRows(text, separator)))
                .toList();
    }

    public boolean isAscii() {
        return text.chars().allMatch(character -> character < 0x80);
    }
}
