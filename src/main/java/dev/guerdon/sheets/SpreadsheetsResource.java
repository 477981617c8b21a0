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
import dev.guerdon.contract.model.WorkbookExportRequest;
import dev.guerdon.contract.model.WorkbookImport;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Catalogue;
import dev.guerdon.ruleset.Rules;
import dev.guerdon.ruleset.RulesetRef;
import dev.guerdon.ruleset.Version;
import dev.guerdon.sheets.files.CsvFile;
import dev.guerdon.sheets.files.FileLimits;
import dev.guerdon.sheets.files.WorkbookArchive;
import io.smallrye.mutiny.Uni;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Exports and imports a ruleset's tables as CSV files and workbooks. */
public class SpreadsheetsResource implements SpreadsheetsApi {
    private final Catalogue catalogue;
    private final HeavyWork heavyWork;
    private final MemoryBudget memory;
    private final CurrentRequest request;
    private final CurrentCaller caller;

    SpreadsheetsResource(
            Catalogue catalogue,
            HeavyWork heavyWork,
            MemoryBudget memory,
            CurrentRequest request,
            CurrentCaller caller) {
        this.catalogue = catalogue;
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
    public Uni<RestResponse<String>> exportTable(
            String name, TableExportRequest choice, @Nullable String acceptLanguage) {
        Table table = TableCatalogue.named(name);
        Language labels = labels(choice.getLabels());
        char separator = switch (choice.getSeparator()) {
            case COMMA -> ',';
            case SEMICOLON -> ';';
            case TAB -> '\t';
        };
        return export(choice.getRuleset(), choice.getOverrides(), (published, rules) -> {
                    requireSection(rules, table.section());
                    return CsvExport.write(
                            ExportedTable.of(table, List.of(published, rules), labels), rules, separator);
                })
                .map(file -> Attachments.csv(file, name));
    }

    @Override
    public Uni<RestResponse<byte[]>> exportWorkbook(WorkbookExportRequest choice, @Nullable String acceptLanguage) {
        Language labels = labels(choice.getLabels());
        Table only = choice.getTable() == null ? null : TableCatalogue.named(choice.getTable());
        String fileName = only == null ? RulesetRef.parse(choice.getRuleset()).name() : only.name();
        Uni<byte[]> workbook = export(choice.getRuleset(), choice.getOverrides(), (published, rules) -> {
            if (only != null) {
                requireSection(rules, only.section());
            } else if (rules.isEmpty()) {
                throw new Refusal(ErrorCode.SECTION_MISSING, Phrase.of("sheets.noSections"));
            }
            return WorkbookExport.write(only == null ? TableCatalogue.ALL : List.of(only), published, rules, labels);
        });
        return Answers.bytes(workbook.map(file -> Attachments.workbook(file, fileName)));
    }

    @Override
    public Uni<RestResponse<TableImport>> importTable(
            String name,
            byte[] alreadyRead,
            @Nullable String replace,
            @Nullable String encoding,
            @Nullable String sheet,
            @Nullable String acceptLanguage) {
        Table table = TableCatalogue.named(name);
        Charset charset = encoding == null ? null : CsvFile.encodingNamed(encoding);
        Language language = request.language();
        byte[] file = request.file();
        FileLimits limits = limits();
        if (WorkbookArchive.isWorkbook(file)) {
            return readWorkbook(
                    file, replace, rules -> new TableFileImport(table, rules, limits).ofWorkbook(file, sheet));
        }
        memory.reserve(CellMemory.ofCsv(file, limits));
        return replaced(replace)
                .chain(rules ->
                        heavyWork.run(() -> new TableFileImport(table, rules, limits).ofCsv(file, charset, language)))
                .chain(Answers::ok);
    }

    @Override
    public Uni<RestResponse<WorkbookImport>> importWorkbook(
            byte[] alreadyRead, @Nullable String replace, @Nullable String acceptLanguage) {
        byte[] file = request.file();
        FileLimits limits = limits();
        return readWorkbook(file, replace, rules -> WholeWorkbookImport.read(file, rules, limits));
    }

    private <T> Uni<RestResponse<T>> readWorkbook(byte[] file, @Nullable String replace, Function<JsonNode, T> read) {
        FileLimits limits = limits();
        return replaced(replace)
                .chain(rules -> heavyWork
                        .run(() -> WorkbookArchive.inflatedBytes(file, limits))
                        .chain(bytes -> {
                            memory.reserve(CellMemory.ofWorkbook(bytes));
                            return heavyWork.run(() -> read.apply(rules));
                        }))
                .chain(Answers::ok);
    }

    private Uni<JsonNode> replaced(@Nullable String ref) {
        return ref == null
                ? Uni.createFrom().item(MissingNode.getInstance())
                : catalogue.find(caller.get(), RulesetRef.parse(ref)).map(SpreadsheetsResource::document);
    }

    private <T> Uni<T> export(
            @Nullable String ref, @Nullable JsonNode overrides, BiFunction<JsonNode, JsonNode, T> write) {
        return catalogue.find(caller.get(), RulesetRef.parse(ref)).chain(version -> {
            long values = version.ruleset().rules().size();
            memory.reserve(CellMemory.of(values + (overrides == null ? 0L : Rules.size(overrides))));
            return heavyWork.run(() -> write.apply(document(version), ExportedDraft.of(document(version), overrides)));
        });
    }

    private FileLimits limits() {
        return new FileLimits(caller.get().role() != null);
    }

    private @Nullable Language labels(boolean wanted) {
        return wanted ? request.language() : null;
    }

    private static void requireSection(JsonNode rules, String section) {
        if (!rules.has(section)) {
            throw new Refusal(ErrorCode.SECTION_MISSING, Phrase.of("sheets.noSection", Phrase.label(section)));
        }
    }

    private static JsonNode document(Version version) {
        return version.ruleset().rules().document();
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
                .implied(column.schema().has("x-implied") ? true : null)
                .formula(column.schema().has("x-formula") ? true : null)
                .spacesCount(column.isFragment() ? true : null)
                .choices(column.choices().isEmpty() ? null : column.choices())
                .description(column.schema().path("description").textValue());
    }
}
