package dev.guerdon.live.bounty;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.CastleSite;
import dev.guerdon.contract.model.KingdomSettings;
import dev.guerdon.contract.model.TileMap;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Effect;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.KingdomLifecycle;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.views.TileMaps;
import java.util.List;

/** Founds a kingdom from a game's settings. Sending the same settings again finds the kingdom, and changes nothing. */
final class KingdomFounding {
    private KingdomFounding() {}

    static StoredKingdom foundOrFind(Kingdoms kingdoms, Command command, String id, KingdomSettings settings) {
        return kingdoms.lockToCreate(command, id)
                .map(existing -> requireSame(existing, settings))
                .orElseGet(() ->
                        kingdoms.found(command, id, founding(command.ruleset().bounties(), settings)));
    }

    private static Effect<Boolean> founding(BountyRules rules, KingdomSettings settings) {
        if (settings.getMap() == null || settings.getCastle() == null) {
            throw Refusal.invalid(
                    settings.getMap() == null ? "/map" : "/castle",
                    Fault.Kind.MISSING,
                    Phrase.of("kingdoms.requiredToCreate"));
        }
        Observation first = new Observation(
                0,
                RecordJson.convertAll(settings.getHeroes(), Observation.OfHero.class),
                RecordJson.convertAll(settings.getThings(), Observation.OfThing.class),
                List.of(),
                null);
        return KingdomLifecycle.found(
                rules,
                TileMaps.terrain(settings.getMap(), "/map"),
                TileMaps.explored(settings.getMap(), "/map"),
                site(settings.getCastle()),
                settings.getCastle().getSize(),
                requireNonNullElse(settings.getTreasury(), rules.startingTreasury()),
                first);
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
            throw new Refusal(ErrorCode.KINGDOM_EXISTS, Phrase.of("kingdoms.existsOtherwise", existing.id()));
        }
        return existing;
    }

    private static Point site(CastleSite castle) {
        return new Point(castle.getX(), castle.getY());
    }
}
