package dev.guerdon.sheets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.guerdon.contract.model.ImportWarning;
import dev.guerdon.contract.model.TableImport;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.DefaultRuleset;
import dev.guerdon.sheets.files.CsvFile;
import dev.guerdon.sheets.files.FileLimits;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
    private static final JsonNode RULES = DefaultRuleset.rules().document();

    private static TableImport read(byte[] file, Charset named) {
        return new TableFileImport(TableCatalogue.named("races"), MissingNode.getInstance(), FileLimits.KEYLESS)
                .ofCsv(file, named, Language.ENGLISH);
    }

    private static byte[] race(String name, String encoding) {
        return ("race,xpValuePercent\n" + name + ",1").getBytes(Charset.forName(encoding));
    }

    private static Iterable<String> races(TableImport read) {
        return read.getOverrides().at("/xp/races")::fieldNames;
    }

    /** The detector has least to go on in a short file, so each table is also cut down to each one of its rows. */
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void everyTableIsDetectedInTheEncodingsOfTheFirstRelease(String encoding) {
        List<String> texts = new ArrayList<>();
        for (Table table : TableCatalogue.ALL) {
            String whole = TableFiles.csv(table, RULES).substring(1);
            List<String> lines = whole.lines().toList();
            texts.add(whole);
            lines.stream().skip(1).forEach(row -> texts.add(lines.get(0) + "\r\n" + row));
        }
        assertThat(texts.stream().filter(text -> !text.equals(detected(text.getBytes(Charset.forName(encoding))))))
                .isEmpty();
    }

    private static String detected(byte[] file) {
        try {
            return CsvFile.decode(file, null).text();
        } catch (Refusal refusal) {
            return refusal.getMessage();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void aLetterFarIntoALongFileIsReadToo(String encoding) {
        String others =
                IntStream.range(0, 2000).mapToObj(row -> "race" + row + ",1\n").collect(Collectors.joining());
        assertThat(races(read(race(others + "cœur d’élan", encoding), null))).contains("cœur d’élan");
    }

    @ParameterizedTest
    @CsvSource({"Меч, windows-1251, windows-1251", "Rat Géant, MacRoman, macintosh", "séraphin, IBM850, cp850"})
    void aNamedEncodingDecidesAndAGuessComesWithAWarning(String name, String savedIn, String named) {
        TableImport told = read(race(name, savedIn), CsvFile.encodingNamed(named));
        assertThat(races(told)).containsExactly(name);
        assertThat(told.getWarnings()).isNull();

        TableImport guessed = read(race(name, savedIn), null);
        assertThat(guessed.getEncoding()).isEqualTo("windows-1252");
        assertThat(guessed.getWarnings()).extracting(ImportWarning::getCode).containsExactly("encodingGuessed");
    }

    @Test
    void textThatCanBeReadInOnlyOneWayHasNoWarning() {
        assertThat(read(race("imp", "windows-1252"), null).getWarnings()).isNull();
        assertThat(read(race("séraphin", "UTF-8"), null).getWarnings()).isNull();
        assertThat(read(race("séraphin", "UTF-8"), null).getEncoding()).isEqualTo("UTF-8");
    }

    @Test
    void bytesThatAreNotTextInTheNamedEncodingAreRefused() {
        assertThatThrownBy(() -> read(race("séraphin", ISO_8859_1.name()), UTF_8))
                .hasMessageContaining("is not text in UTF-8");
    }
}
