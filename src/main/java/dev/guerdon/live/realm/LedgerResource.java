package dev.guerdon.live.realm;

import dev.guerdon.contract.api.LedgerApi;
import dev.guerdon.contract.model.LedgerEntry;
import dev.guerdon.contract.model.LedgerPage;
import dev.guerdon.live.ledger.EntryFilter;
import dev.guerdon.live.ledger.History;
import dev.guerdon.platform.http.Page;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Shows a realm's movements. */
@Blocking
public class LedgerResource implements LedgerApi {
    private final RealmRoutes routes;

    LedgerResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<LedgerPage>> listCharacterHistory(
            String realm,
            String character,
            @Nullable String asset,
            @Nullable String item,
            @Nullable String cursor,
            Integer limit,
            @Nullable String from,
            @Nullable String until,
            @Nullable String cause,
            @Nullable String reason,
            @Nullable String kind) {
        EntryFilter filter =
                Period.between(from, until).withCause(cause).withReason(reason).before(before(cursor));
        return routes.read(realm, command -> {
            command.character(character);
            return page(
                    History.ofCharacter(realm, character, ofAssets(command, filter, asset, kind, item), limit + 1),
                    limit);
        });
    }

    @Override
    public Uni<RestResponse<LedgerPage>> listLedgerEntries(
            String realm,
            @Nullable String equipment,
            @Nullable String cursor,
            Integer limit,
            @Nullable String asset,
            @Nullable String item,
            @Nullable String from,
            @Nullable String until,
            @Nullable String cause,
            @Nullable String reason,
            @Nullable String kind) {
        EntryFilter filter = Period.between(from, until)
                .withCause(cause)
                .withReason(reason)
                .ofPiece(equipment)
                .before(before(cursor));
        return routes.readAtLength(
                realm,
                command ->
                        page(History.ofRealm(realm, ofAssets(command, filter, asset, kind, item), limit + 1), limit));
    }

    private static EntryFilter ofAssets(
            Command command, EntryFilter filter, @Nullable String asset, @Nullable String kind, @Nullable String item) {
        return AssetChoice.narrow(command, filter, asset, kind)
                .ofItems(item == null ? null : AssetChoice.everyKey(command, item));
    }

    private static long before(@Nullable String cursor) {
        return Page.numberAfter(cursor, Long.MAX_VALUE);
    }

    private static LedgerPage page(List<LedgerEntry> found, int limit) {
        Page<LedgerEntry> page = Page.of(found, limit, LedgerEntry::getId);
        return new LedgerPage(page.items()).nextCursor(page.nextCursor());
    }
}
