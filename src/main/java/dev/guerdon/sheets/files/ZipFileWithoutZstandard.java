package dev.guerdon.sheets.files;

import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * For the native build only. The zip library can inflate Zstandard through an optional library that we leave out, and
 * a native build stops at a missing class. {@link WorkbookArchive} refuses that method before it is reached.
 */
@TargetClass(ZipFile.class)
final class ZipFileWithoutZstandard {
    @Substitute
    @SuppressWarnings("DoNotCallSuggester")
    InputStream createZstdInputStream(InputStream compressed) throws IOException {
        throw new IOException("Zstandard is not supported");
    }
}
