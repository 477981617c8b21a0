package dev.guerdon.live.realm;

import dev.guerdon.contract.api.LedgerApi;
import dev.guerdon.contract.model.LedgerEntry;
import dev.guerdon.contract.model.LedgerPage;
import dev.guerdon.live.ledger.History;
import dev.guerdon.platform.http.Page;
import dev.guerdon.rules.loot.DropTables;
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
            Integer limit) {
        return routes.read(realm, command -> {
            command.character(character);
            DropTables loot = command.ruleset().rules().loot();
            List<String> items = item == null
                    ? List.of()
                    : loot == null ? List.of(item) : loot.rules().everyKey(item);
            return page(History.ofCharacter(realm, character, asset, items, before(cursor), limit + 1), limit);
        });
    }

    @Override
    public Uni<RestResponse<LedgerPage>> listLedgerEntries(
            String realm, @Nullable String equipment, @Nullable String cursor, Integer limit) {
        return routes.read(
                realm,
                command -> equipment == null
                        ? page(History.ofRealm(realm, before(cursor), limit + 1), limit)
                        : page(History.ofEquipment(realm, equipment, before(cursor), limit + 1), limit));
    }

    private static long before(@Nullable String cursor) {
        return Page.numberAfter(cursor, Long.MAX_VALUE);
    }

    private static LedgerPage page(List<LedgerEntry> found, int limit) {
        Page<LedgerEntry> page = Page.of(found, limit, LedgerEntry::getId);
        return new LedgerPage(page.items()).nextCursor(page.nextCursor());
    }
}
