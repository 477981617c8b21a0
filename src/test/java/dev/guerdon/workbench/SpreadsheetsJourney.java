package dev.guerdon.workbench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SpreadsheetsJourney {
    private static final Path CASES = Path.of("src/test/resources/cases/spreadsheets");

    @RegisterExtension
    final Visitor browser = new Visitor();

    @TempDir
    Path folder;

    private Locator preview() {
        return browser.panel("File to import");
    }

    private Path download(String button) {
        return browser.page.waitForDownload(() -> browser.click(button)).path();
    }

    @Test
    void aFileIsShownThenAppliedAndWhatIsExportedChangesNothing() {
        browser.open("{page: 'rulesets', rulesets: {table: 'races'}}");
        Locator file = browser.field("Import");

        file.setInputFiles(CASES.resolve("races-bad-cell.csv"));
        assertThat(preview().getByRole(AriaRole.ALERT)).containsText(Pattern.compile("[Rr]ow 3"));
        browser.sawRefusal(422);
        file.setInputFiles(CASES.resolve("races-french-excel.csv"));
        assertThat(preview()).containsText("séraphin");
        browser.click("Apply to the draft");
        assertThat(browser.field("séraphin, XP value (%)")).hasValue("200");

        for (String format : new String[] {"workbook", "semicolon"}) {
            browser.choice("Export as").selectOption(format);
            file.setInputFiles(download("Export"));
            assertThat(preview()).containsText(format.equals("workbook") ? "Sheet read: Races" : "Read as: UTF-8");
            assertThat(preview()).containsText("Changes to the draft: 0");
        }
    }

    @Test
    void garbledNamesAreShownWithAWarningAndMendedByChoosingTheEncoding() throws IOException {
        Path file = Files.writeString(
                folder.resolve("races.csv"),
                "race,birthActionPoints,xpValuePercent\nМеч,2,100\n# elf,3,100\n",
                Charset.forName("windows-1251"));
        browser.open("{page: 'rulesets', rulesets: {table: 'races'}}");

        browser.field("Import").setInputFiles(file);
        assertThat(preview()).containsText("taken for Windows-1252");
        assertThat(preview()).containsText("Rows skipped, as they start with #: 1");

        Held reading = browser.hold("/imports/races");
        browser.choice("Encoding").selectOption("windows-1251");
        reading.awaitOne();
        assertThat(browser.named(AriaRole.BUTTON, "Apply to the draft")).isDisabled();
        reading.release();
        assertThat(browser.named(AriaRole.GROUP, "Names read")).containsText("Меч");
        browser.click("Apply to the draft");
        assertThat(browser.field("Меч, XP value (%)")).hasValue("100");
    }

    @Test
    void aWorkbookCarriesADraftWithAFaultToAnotherBrowser() throws IOException {
        browser.open("""
                {page: 'rulesets', rulesets: {table: 'races'}, overrides: {xp: {races: {imp: {xpValuePercent: 61}}},
                 loot: {monsters: {wolf: {table: 'nowhere'}}}}}""");
        Path workbook = Files.copy(download("Export every table"), folder.resolve("rules.xlsx"));

        browser.startAfresh();
        browser.open("{page: 'rulesets', rulesets: {table: 'monsters'}}");
        browser.field("Import a workbook").setInputFiles(workbook);
        assertThat(preview()).containsText("Changes to the draft: 2");
        browser.click("Apply to the draft");
        assertThat(browser.page.locator("main")).containsText("nowhere");
    }
}
