package dev.guerdon.live.bounty;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.guerdon.contract.api.TicksApi;
import dev.guerdon.contract.model.CurrentOrders;
import dev.guerdon.contract.model.HeroOrder;
import dev.guerdon.contract.model.TickReport;
import dev.guerdon.contract.model.TickReports;
import dev.guerdon.contract.model.TickResults;
import dev.guerdon.contract.model.WarningZone;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;

/** The game loop's routes: reporting ticks, and reading the heroes' current orders. */
@Blocking
public class TicksResource implements TicksApi {
    /** Roughly what the heap holds for one hero in one tick's answer, until that is sent. */
    private static final long HERO_BYTES = 1500;

    private final RealmRoutes routes;
    private final MemoryBudget memory;
    private final Kingdoms kingdoms;
    private final CurrentRequest request;

    TicksResource(RealmRoutes routes, Kingdoms kingdoms, CurrentRequest request, MemoryBudget memory) {
        this.memory = memory;
        this.routes = routes;
        this.kingdoms = kingdoms;
        this.request = request;
    }

    @Override
    public Uni<RestResponse<TickResults>> reportTicks(String realm, String kingdom, TickReports reports) {
        List<TickReport> ticks = reports.getTicks();
        for (int i = 1; i < ticks.size(); i++) {
            if (ticks.get(i).getTick() <= ticks.get(i - 1).getTick()) {
                throw Refusal.invalid(
                        "/ticks/" + i + "/tick", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("kingdoms.tickOutOfOrder"));
            }
        }
        List<JsonNode> asSent = request.body().get("ticks").valueStream().toList();
        return Answers.alreadyJson(routes.write(realm, "tick", command -> {
            StoredKingdom stored = kingdoms.lock(command, kingdom);
            int reported = asSent.stream()
                    .mapToInt(tick -> tick.path("heroes").size())
                    .max()
                    .orElseThrow();
            memory.reserve(HERO_BYTES
                    * ticks.size()
                    * Math.max(reported, stored.kingdom().state().heroes().size()));
            return new RawValue("{\"ticks\":[" + String.join(",", TickLog.play(command, stored, asSent)) + "]}");
        }));
    }

    @Override
    public Uni<RestResponse<CurrentOrders>> getHeroOrders(String realm, String kingdom) {
        return routes.read(realm, command -> {
            StoredKingdom stored = kingdoms.read(command, kingdom);
            Orders orders = Orders.of(stored.kingdom(), stored.rules());
            return new CurrentOrders(
                    stored.kingdom().state().tick(),
                    command.ruleset().ref(),
                    RecordJson.convertAll(orders.orders(), HeroOrder.class),
                    RecordJson.convertAll(orders.warningZones(), WarningZone.class),
                    orders.escorted());
        });
    }
}
