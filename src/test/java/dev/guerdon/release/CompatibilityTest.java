package dev.guerdon.release;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.platform.contract.Contract;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's service against each release. A failure here is mended in the service, never in the recorded files. */
@ParameterizedClass(name = "release {0}")
@MethodSource("dev.guerdon.release.Release#all")
class CompatibilityTest {
    private final Release release;

    CompatibilityTest(Release release) {
        this.release = release;
    }

    @Test
    void theContractBreaksNoProgramWrittenAgainstTheRelease() {
        // Through text, as the recorded one went, so that equal numbers have the same Java type.
        JsonNode today = json(Contract.document().toString());
        assertThat(ContractBreaks.between(release.document(Release.CONTRACT), today))
                .isEmpty();
    }

    @Test
    void everyReleasedErrorCodeKeepsItsNameAndStatus() {
        assertThat(Vocabulary.codes()).containsAll(release.lines(Release.CODES));
    }

    @Test
    void everyReleasedEventKeepsItsFields() throws IOException {
        assertThat(Vocabulary.eventFields()).containsAll(release.lines(Release.EVENTS));
    }

    @Test
    void everyReleasedSettingKeepsItsNameTypeAndDefault() {
        assertThat(Vocabulary.settings()).containsAll(release.lines(Release.SETTINGS));
    }

    @Test
    void noNewSettingHasToBeSet() {
        assertThat(Vocabulary.settings()).noneMatch(setting -> setting.endsWith(" " + Vocabulary.REQUIRED));
    }
}
