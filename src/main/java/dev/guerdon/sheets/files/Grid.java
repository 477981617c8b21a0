package dev.guerdon.sheets.files;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Cells that can be read more than once: a CSV text split at one separator, or a workbook's sheet, which has a name
 * and no separator.
 */
public record Grid(@Nullable String sheet, @Nullable Character separator, Supplier<Rows> opener) {
    public Rows rows() {
        return opener.get();
    }
}
