package dev.guerdon.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.platform.packaged.PackagedFiles;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

class PackedTextTest {
    @Property(seed = "19", tries = 200)
    void anyTextComesBack(@ForAll @StringLength(max = 3000) String text) {
        assertThat(PackedText.unpack(PackedText.pack(text))).isEqualTo(text);
    }

    @Test
    void theDictionaryThatStoredRowsDependOnNeverChanges() {
        assertThat(DigestUtils.sha256Hex(PackagedFiles.read("db/dictionary-1.txt")))
                .isEqualTo("86be887f07855e7ac02b9d7febb49212877f96c0db91f90c6a71c851915e4675");
    }

    @Test
    void aLaterFormatIsNotMisread() {
        assertThatThrownBy(() -> PackedText.unpack(new byte[] {2, 3, 0})).hasMessageContaining("format 2");
    }
}
