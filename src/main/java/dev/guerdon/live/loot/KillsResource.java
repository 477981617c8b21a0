package dev.guerdon.live.loot;

import static dev.guerdon.live.inventory.InventoryViews.delivering;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.guerdon.contract.api.KillsApi;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.Kill;
import dev.guerdon.contract.model.KillReport;
import dev.guerdon.contract.model.Mining;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.rules.loot.LootRules;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Kills and mining. */
@Blocking
public class KillsResource implements KillsApi {
    private final RealmRoutes routes;

    KillsResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<Kill>> reportKill(String realm, KillReport given, @Nullable String acceptLanguage) {
        SortedMap<String, Long> currencies = new TreeMap<>(requireNonNullElse(given.getCurrencies(), Map.of()));
        // As in a grant, gold may be given among the currencies too.
        Long gold = Stream.of(given.getGold(), currencies.remove(LootRules.GOLD))
                .filter(Objects::nonNull)
                .reduce(Long::sum)
                .orElse(null);
        Kills.Report report = new Kills.Report(
                given.getKillId(),
                given.getMonster(),
                given.getKiller(),
                given.getParty(),
                requireNonNullElse(given.getNear(), List.of()),
                gold,
                currencies,
                requireNonNullElse(given.getFreeSlots(), Map.of()));
        return Answers.alreadyJson(routes.write(
                realm,
                Purpose.of("kill"),
                Kills.needs(realm, report),
                command -> new RawValue(Kills.payOnce(command, report, InventoryViews.of(command, acceptLanguage)))));
    }

    @Override
    public Uni<RestResponse<Kill>> getKill(String realm, String id) {
        return Answers.alreadyJson(routes.read(realm, command -> Kills.answer(command, id)));
    }

    @Override
    public Uni<RestResponse<Deliveries>> reportMining(
            String realm, String character, Mining mining, @Nullable String acceptLanguage) {
        Function<Command, List<Delivered>> mine =
                command -> Mines.mine(command, character, mining.getOre(), mining.getQuantity(), mining.getFreeSlots());
        return routes.write(realm, "mining", delivering(acceptLanguage, mine));
    }
}
