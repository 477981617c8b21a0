package dev.guerdon.live.realm;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.ReportsApi;
import dev.guerdon.contract.model.EconomyReport;
import dev.guerdon.contract.model.Holding;
import dev.guerdon.contract.model.HoldingPage;
import dev.guerdon.contract.model.LedgerAccount;
import dev.guerdon.live.events.EventFeed;
import dev.guerdon.live.events.HoldingSnapshot;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.EntryFilter;
import dev.guerdon.live.ledger.Flows;
import dev.guerdon.platform.http.Page;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Locale;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Shows a realm as a whole: what entered and left it, and what is held in it. */
@Blocking
public class ReportsResource implements ReportsApi {
    private final RealmRoutes routes;
    private final Commands commands;
    private final CurrentCaller caller;

    ReportsResource(RealmRoutes routes, Commands commands, CurrentCaller caller) {
        this.routes = routes;
        this.commands = commands;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<EconomyReport>> getEconomy(
            String realm,
            String asset,
            @Nullable String kind,
            String by,
            @Nullable String from,
            @Nullable String until,
            Integer limit) {
        EntryFilter period = Period.between(from, until);
        return routes.readAtLength(realm, command -> {
            AssetChoice choice = AssetChoice.named(command, asset, kind);
            Flows.Sums sums = Flows.sum(
                    realm, choice.narrow(command, period), Flows.Grouping.valueOf(by.toUpperCase(Locale.ROOT)), limit);
            return new EconomyReport(asset, choice.kind(), by, sums.rows(), sums.totalRows());
        });
    }

    @Override
    public Uni<RestResponse<HoldingPage>> listHoldings(String realm, @Nullable String cursor, Integer limit) {
        if (cursor == null) {
            // So that the snapshot has the caller's last command. The read only checks the caller.
            commands.read(realm, caller.get(), Command::realm);
            EventFeed.numberPending(realm);
        }
        return routes.readAtLength(realm, command -> {
            HoldingSnapshot.Position last = cursor == null
                    ? HoldingSnapshot.start(realm)
                    : HoldingSnapshot.Position.parse(Page.textAfter(cursor)).orElseThrow(Page::badCursor);
            Page<HoldingSnapshot.Row> page =
                    Page.of(HoldingSnapshot.after(realm, last, limit + 1), limit, HoldingSnapshot.Row::position);
            List<Holding> held = page.items().stream()
                    .filter(row -> row.quantity() > 0)
                    .map(ReportsResource::view)
                    .toList();
            return new HoldingPage(last.eventNumber(), held).nextCursor(page.nextCursor());
        });
    }

    private static Holding view(HoldingSnapshot.Row row) {
        HoldingSnapshot.Position place = row.position();
        return new Holding(new LedgerAccount(place.kind(), place.owner()), place.asset(), row.quantity())
                .key(new Asset(place.asset(), place.key()).shownKey());
    }
}
