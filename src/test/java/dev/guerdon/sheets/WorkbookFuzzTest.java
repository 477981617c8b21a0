package dev.guerdon.sheets;

import static dev.guerdon.sheets.Workbooks.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.ruleset.UsableRules;
import dev.guerdon.sheets.files.FileLimits;
import dev.guerdon.sheets.files.WorkbookArchive;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * An input is a whole archive, or else the XML of a workbook's parts with a zero byte between them, since few changes to
 * an archive get past its compression.
 */
class WorkbookFuzzTest {
    static Stream<byte[]> seeds() {
        String races = row("race", "birthActionPoints", "xpValuePercent")
                + row(
                        "<c r='A2' t='s'><v>0</v></c>",
                        "<c><f t='shared' si='0'>1+1</f><v>2</v></c>",
                        "<c s='1'><v>0.5</v></c>")
                + row("<c t='str'><f>A2</f><v>_x0041_</v></c>", "1", "<c s='4'><v>7E1</v></c>");
        String weights = row("pool", "stat", "weight") + row("ring", "hit", "1,5") + row("<c/>", "dodge", "2");
        String settings = row("name", "value")
                + row("raises", "100 | 500")
                + row("<c t='b'><v>1</v></c>", "<c s='2'><v>1</v></c>");
        return Stream.of(
                joined(Workbooks.parts("races", races, "")),
                joined(Workbooks.parts("poolStats", weights, "<mergeCells><mergeCell ref='A2:A3'/></mergeCells>")),
                joined(Workbooks.parts("bountyTerms", settings, "")),
                Workbooks.of("races", races),
                WorkbookExport.write(
                        List.of(TableCatalogue.named("camps")),
                        UsableRules.DEFAULT.document(),
                        UsableRules.DEFAULT.document(),
                        null));
    }

    @MethodSource("seeds")
    @FuzzTest
    void aWorkbookIsRefusedOrGivesUsableOverrides(byte[] input) {
        byte[] file = WorkbookArchive.isWorkbook(input) ? input : zipped(input);
        JsonNode overrides;
        try {
            WorkbookArchive.inflatedBytes(file, FileLimits.KEYLESS);
            overrides = WholeWorkbookImport.read(file, MissingNode.getInstance(), FileLimits.KEYLESS)
                    .getOverrides();
        } catch (Refusal refusal) {
            UsableRules.assertExplained(refusal);
            return;
        }
        UsableRules.checkOverrides(Format.JSON.read(Format.canonical(overrides).getBytes(UTF_8)));
    }

    private static byte[] joined(Map<String, String> parts) {
        return String.join("\0", parts.values()).getBytes(ISO_8859_1);
    }

    private static byte[] zipped(byte[] input) {
        Map<String, String> parts = Workbooks.parts("races", "", "");
        List<String> names = List.copyOf(parts.keySet());
        String[] contents = new String(input, ISO_8859_1).split("\0", names.size());
        for (int i = 0; i < contents.length; i++) {
            parts.put(names.get(i), contents[i]);
        }
        return Workbooks.zip(parts);
    }
}
