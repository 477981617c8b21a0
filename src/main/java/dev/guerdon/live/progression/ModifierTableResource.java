package dev.guerdon.live.progression;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.contract.api.ModifierTableApi;
import dev.guerdon.contract.model.ModifierImport;
import dev.guerdon.contract.model.TableImport;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.Language;
import dev.guerdon.sheets.ModifierTable;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A realm's boosts, out to a spreadsheet and back. */
@Blocking
public class ModifierTableResource implements ModifierTableApi {
    /** Roughly what the heap holds for a full table. */
    private static final long TABLE_BYTES = ModifierRows.MAX_ROWS * 2000L;

    private final RealmRoutes routes;
    private final CurrentRequest request;
    private final MemoryBudget memory;

    ModifierTableResource(RealmRoutes routes, CurrentRequest request, MemoryBudget memory) {
        this.routes = routes;
        this.request = request;
        this.memory = memory;
    }

    @Override
    public Uni<RestResponse<byte[]>> exportModifierTable(
            String realm, Boolean labels, @Nullable String acceptLanguage) {
        memory.reserve(TABLE_BYTES);
        Language language = labels ? request.language() : null;
        return Answers.bytes(
                routes.read(realm, ModifierRows::of).map(rows -> ModifierTable.workbook(rows.getEntity(), language)));
    }

    @Override
    public Uni<RestResponse<ModifierImport>> importModifierTable(
            String realm,
            byte[] alreadyRead,
            Boolean replace,
            Boolean dryRun,
            @Nullable String encoding,
            @Nullable String sheet,
            @Nullable String acceptLanguage) {
        routes.requireOpen(realm);
        memory.reserve(TABLE_BYTES);
        TableImport read = ModifierTable.read(request.file(), encoding, sheet, request.language(), memory);
        JsonNode rows = read.getOverrides().path(ModifierTable.NAME);
        return routes.write(
                realm,
                "modifier",
                command -> (dryRun
                                ? ModifierRows.preview(command, rows, replace)
                                : ModifierRows.apply(command, rows, replace))
                        .ignoredColumns(read.getIgnoredColumns())
                        .skippedRows(read.getSkippedRows())
                        .warnings(read.getWarnings()));
    }
}
