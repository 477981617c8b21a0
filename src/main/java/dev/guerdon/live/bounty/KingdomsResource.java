package dev.guerdon.live.bounty;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.KingdomsApi;
import dev.guerdon.contract.model.CastleSite;
import dev.guerdon.contract.model.KingdomEntry;
import dev.guerdon.contract.model.KingdomPage;
import dev.guerdon.contract.model.KingdomSettings;
import dev.guerdon.contract.model.KingdomState;
import dev.guerdon.contract.model.KingdomSummary;
import dev.guerdon.contract.model.KingdomWorld;
import dev.guerdon.contract.model.TileMap;
import dev.guerdon.contract.model.TreasuryPayment;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Commands;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.KingdomLifecycle;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Fault;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Kingdoms and their treasuries. */
@Blocking
public class KingdomsResource implements KingdomsApi {
    private final Commands commands;
    private final Kingdoms kingdoms;

    KingdomsResource(Commands commands, Kingdoms kingdoms) {
        this.commands = commands;
        this.kingdoms = kingdoms;
    }

    @Override
    public Uni<RestResponse<KingdomSummary>> putKingdom(String realm, String id, KingdomSettings settings) {
        return commands.put(
                realm,
                command -> KingdomViews.summary(
                        command,
                        kingdoms.lockToCreate(command, id)
                                .map(existing -> requireSame(existing, settings))
                                .orElseGet(() -> found(command, id, settings))));
    }

    private StoredKingdom found(Command command, String id, KingdomSettings settings) {
        BountyRules rules = command.ruleset().bounties();
        if (settings.getMap() == null || settings.getCastle() == null) {
            throw Refusal.invalid(
                    settings.getMap() == null ? "/map" : "/castle",
                    Fault.Kind.MISSING,
                    "is required to create a kingdom");
        }
        Observation first = new Observation(
                0,
                RecordJson.convertAll(settings.getHeroes(), Observation.OfHero.class),
                RecordJson.convertAll(settings.getThings(), Observation.OfThing.class),
                List.of(),
                null);
        return kingdoms.found(
                command,
                id,
                KingdomLifecycle.found(
                        rules,
                        TileMaps.terrain(settings.getMap(), "/map"),
                        TileMaps.explored(settings.getMap(), "/map"),
                        site(settings.getCastle()),
                        settings.getCastle().getSize(),
                        requireNonNullElse(settings.getTreasury(), rules.startingTreasury()),
                        first));
    }

    private static StoredKingdom requireSame(StoredKingdom existing, KingdomSettings settings) {
        Kingdom kingdom = existing.kingdom();
        TileMap map = settings.getMap();
        boolean sameSize = map == null
                || (map.getWidth() == kingdom.explored().width()
                        && map.getHeight() == kingdom.explored().height());
        CastleSite castle = settings.getCastle();
        boolean sameCastle = castle == null
                || (site(castle).equals(kingdom.castle().position())
                        && castle.getSize() == kingdom.castle().size());
        if (!sameSize || !sameCastle) {
            throw new Refusal(
                    ErrorCode.KINGDOM_EXISTS,
                    "The kingdom " + existing.id()
                            + " exists with another size or castle. Close it first, or choose another id.");
        }
        return existing;
    }

    private static Point site(CastleSite castle) {
        return new Point(castle.getX(), castle.getY());
    }

    @Override
    public Uni<RestResponse<KingdomSummary>> getKingdom(String realm, String id) {
        return commands.read(realm, command -> KingdomViews.summary(command, kingdoms.read(command, id)));
    }

    @Override
    public Uni<RestResponse<KingdomPage>> listKingdoms(String realm, @Nullable String cursor, Integer limit) {
        return commands.read(realm, command -> {
            Page<String> page = Page.of(Kingdoms.idsAfter(command, Page.textAfter(cursor), limit + 1), limit, id -> id);
            return new KingdomPage(page.items().stream().map(KingdomEntry::new).toList()).nextCursor(page.nextCursor());
        });
    }

    @Override
    public Uni<RestResponse<TileMap>> getKingdomMap(String realm, String id) {
        return commands.read(
                realm, command -> TileMaps.of(kingdoms.read(command, id).kingdom()));
    }

    @Override
    public Uni<RestResponse<KingdomWorld>> getKingdomWorld(String realm, String id) {
        return commands.read(realm, command -> {
            StoredKingdom stored = kingdoms.read(command, id);
            KingdomState state = RecordJson.convert(stored.kingdom().state(), KingdomState.class);
            return new KingdomWorld(
                    state.getTick(),
                    state.getHeroes(),
                    KingdomViews.purses(stored),
                    state.getThings(),
                    state.getPotions());
        });
    }

    @Override
    public Uni<RestResponse<KingdomSummary>> payTreasury(String realm, String id, TreasuryPayment payment) {
        return commands.post(realm, "treasuryPayment", command -> {
            StoredKingdom stored = kingdoms.lock(command, id);
            command.journal().note(payment.getNote());
            command.journal().emit("treasuryPaid").put("kingdom", id).put("amount", payment.getAmount());
            stored.commit(KingdomLifecycle.pay(stored.kingdom(), stored.rules(), payment.getAmount()));
            return KingdomViews.summary(command, stored);
        });
    }
}
