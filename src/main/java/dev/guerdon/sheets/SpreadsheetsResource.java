package dev.guerdon.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.SpreadsheetsApi;
import dev.guerdon.contract.model.RuleColumn;
import dev.guerdon.contract.model.RuleTable;
import dev.guerdon.contract.model.RuleTableList;
import dev.guerdon.contract.model.TableExportRequest;
import dev.guerdon.contract.model.TableImport;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.ruleset.Catalogue;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.RulesetRef;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.InputStream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Exports and imports a ruleset's tables as CSV files. */
public class SpreadsheetsResource implements SpreadsheetsApi {
    /**
     * The heap bytes that a parsed cell takes in the native image, roughly. In the file a cell can be a single byte.
     */
    private static final long HEAP_PER_CELL = 400;

    private final Catalogue catalogue;
    private final Drafts drafts;
    private final HeavyWork heavyWork;
    private final MemoryBudget memory;
    private final CurrentRequest request;
    private final CurrentCaller caller;

    SpreadsheetsResource(
            Catalogue catalogue,
            Drafts drafts,
            HeavyWork heavyWork,
            MemoryBudget memory,
            CurrentRequest request,
            CurrentCaller caller) {
        this.catalogue = catalogue;
        this.drafts = drafts;
        this.heavyWork = heavyWork;
        this.memory = memory;
        this.request = request;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<RuleTableList>> listTables() {
        return Answers.ok(new RuleTableList(
                TableCatalogue.ALL.stream().map(SpreadsheetsResource::describe).toList()));
    }

    @Override
    public Uni<RestResponse<String>> exportTable(String name, TableExportRequest choice) {
        Table table = TableCatalogue.named(name);
        return drafts.resolve(choice.getRuleset(), choice.getOverrides(), null)
                .map(Drafts.Pair::main)
                .invoke(ruleset -> ruleset.requireSection(table.path().get(0)))
                .chain(ruleset -> heavyWork.run(() -> CsvExport.write(table, document(ruleset))))
                .map(file -> RestResponse.ResponseBuilder.ok(file, "text/csv;charset=UTF-8")
                        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + table.name() + ".csv\"")
                        .build());
    }

    @Override
    public Uni<RestResponse<TableImport>> importTable(String name, InputStream alreadyRead, @Nullable String replace) {
        Table table = TableCatalogue.named(name);
        byte[] file = request.file();
        memory.reserve(Math.min(file.length, Sheet.MAX_CELLS) * HEAP_PER_CELL);
        Uni<JsonNode> replaced = replace == null
                ? Uni.createFrom().item(MissingNode.getInstance())
                : catalogue.find(caller.get(), RulesetRef.parse(replace)).map(version -> document(version.ruleset()));
        return replaced.chain(rules -> heavyWork.run(() -> CsvImport.read(table, file, rules)))
                .chain(Answers::ok);
    }

    private static JsonNode document(Ruleset ruleset) {
        return ruleset.rules().document();
    }

    private static RuleTable describe(Table table) {
        return new RuleTable(
                table.name(),
                table.path(),
                table.keys().stream().map(Column::name).toList(),
                table.isSettings() || !table.fixedRows().isEmpty(),
                table.columns().stream().map(column -> describe(table, column)).toList());
    }

    private static RuleColumn describe(Table table, Column column) {
        return new RuleColumn(
                        column.name(), column.path(), EnumNames.camelCase(column.type()), table.everyRowHas(column))
                .spacesCount(column.isFragment())
                .choices(column.choices().isEmpty() ? null : column.choices())
                .description(column.schema().path("description").textValue());
    }
}
