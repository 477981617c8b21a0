package dev.guerdon.simulation.published;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.PublishedOddsApi;
import dev.guerdon.contract.model.PublishedOdds;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.http.AcceptedFormat;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.DropTable;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Catalogue;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.ruleset.RulesetRef;
import dev.guerdon.simulation.WorkAllowance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.HttpHeaders;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Shows anyone the odds of a table that is marked as published. No answer tells anything else of its ruleset. */
@Blocking
public class PublishedOddsResource implements PublishedOddsApi {
    private final Catalogue catalogue;
    private final HeavyWork heavyWork;
    private final CurrentCaller caller;
    private final AcceptedFormat accepted;
    private final OddsSheets sheets;

    PublishedOddsResource(
            Catalogue catalogue,
            HeavyWork heavyWork,
            CurrentCaller caller,
            AcceptedFormat accepted,
            OddsSheets sheets) {
        this.sheets = sheets;
        this.catalogue = catalogue;
        this.heavyWork = heavyWork;
        this.caller = caller;
        this.accepted = accepted;
    }

    @Override
    public Uni<RestResponse<PublishedOdds>> getPublishedOdds(
            String ref, String table, @Nullable String format, Integer level, @Nullable String acceptLanguage) {
        boolean asPage = format == null ? accepted.prefersHtml() : format.equals("html");
        AcceptedLanguages reader = new AcceptedLanguages(acceptLanguage);
        WorkAllowance allowance = WorkAllowance.of(caller.get());
        return Answers.alreadyJson(catalogue
                .findWhoeverAsks(RulesetRef.parse(ref))
                .map(found -> found.filter(ruleset -> publishes(ruleset, table))
                        .orElseThrow(() ->
                                new Refusal(ErrorCode.ODDS_NOT_PUBLISHED, Phrase.of("odds.notPublished", ref, table))))
                .chain(ruleset -> heavyWork.run(() -> {
                    PublishedOdds odds = sheets.of(ruleset, table, level, reader, allowance);
                    return asPage
                            ? page(odds, reader.ofSentences())
                            : Answers.in(reader.ofSentences(), RecordJson.write(odds));
                })));
    }

    private static boolean publishes(Ruleset ruleset, String key) {
        DropTable table =
                ruleset.rules().loot() == null ? null : ruleset.loot().tables().get(key);
        return table != null && table.published();
    }

    private static RestResponse<String> page(PublishedOdds odds, Language language) {
        return RestResponse.ResponseBuilder.ok(OddsPage.of(odds, language), "text/html; charset=utf-8")
                .header(HttpHeaders.CONTENT_LANGUAGE, language.tag())
                .header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
                .build();
    }
}
