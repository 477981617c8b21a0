package dev.guerdon.live.bounty;

import dev.guerdon.contract.api.BountiesApi;
import dev.guerdon.contract.model.BountyList;
import dev.guerdon.contract.model.BountyPanel;
import dev.guerdon.contract.model.BountyPreview;
import dev.guerdon.contract.model.BountyRaise;
import dev.guerdon.contract.model.BountySettlement;
import dev.guerdon.contract.model.CancellationRequest;
import dev.guerdon.contract.model.HolderRequest;
import dev.guerdon.contract.model.NewBounty;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.Panel;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.bounty.Settlement;
import dev.guerdon.views.BountyPreviews;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Routes for a kingdom's bounties, and for the heroes that hold them. */
@Blocking
public class BountiesResource implements BountiesApi {
    private final RealmRoutes routes;
    private final Kingdoms kingdoms;

    BountiesResource(RealmRoutes routes, Kingdoms kingdoms) {
        this.routes = routes;
        this.kingdoms = kingdoms;
    }

    @Override
    public Uni<RestResponse<BountyPanel>> postBounty(String realm, String kingdom, NewBounty request) {
        Posting.Flag flag = RecordJson.convert(request, Posting.Flag.class);
        return changeBounty(realm, "bountyPosting", kingdom, stored -> KingdomActions.post(stored, flag));
    }

    @Override
    public Uni<RestResponse<BountyPanel>> raiseBounty(String realm, String kingdom, String id, BountyRaise raise) {
        return changeBounty(
                realm, "bountyRaise", kingdom, stored -> KingdomActions.raise(stored, id, raise.getAmount()));
    }

    @Override
    public Uni<RestResponse<BountyPanel>> assignHolder(String realm, String kingdom, String id, HolderRequest holder) {
        return changeBounty(
                realm, "holderChange", kingdom, stored -> KingdomActions.assign(stored, id, holder.getHero()));
    }

    @Override
    public Uni<RestResponse<BountyPanel>> releaseHolder(String realm, String kingdom, String id, HolderRequest holder) {
        return changeBounty(
                realm, "holderChange", kingdom, stored -> KingdomActions.release(stored, id, holder.getHero()));
    }

    private Uni<RestResponse<BountyPanel>> changeBounty(
            String realm, String cause, String kingdom, Function<StoredKingdom, Bounty> action) {
        return routes.write(realm, cause, command -> {
            StoredKingdom stored = kingdoms.lock(command, kingdom);
            return panel(stored, action.apply(stored).id());
        });
    }

    @Override
    public Uni<RestResponse<BountySettlement>> cancelBounty(
            String realm, String kingdom, String id, CancellationRequest request) {
        return routes.write(realm, new Purpose("bountySettlement", null, request.getNote()), command -> {
            Settlement settlement = KingdomActions.cancel(kingdoms.lock(command, kingdom), id);
            return RecordJson.convert(settlement, BountySettlement.class);
        });
    }

    @Override
    public Uni<RestResponse<BountySettlement>> previewBountyCancellation(String realm, String kingdom, String id) {
        return routes.read(realm, command -> {
            Settlement settlement = KingdomActions.previewCancellation(kingdoms.read(command, kingdom), id);
            return RecordJson.convert(settlement, BountySettlement.class);
        });
    }

    @Override
    public Uni<RestResponse<BountyPreview>> previewBounty(
            String realm, String kingdom, String typeName, Integer x, Integer y, @Nullable Long reward) {
        Bounty.Type type = typeName.equals("spell") ? null : RecordJson.convert(typeName, Bounty.Type.class);
        return routes.read(realm, command -> {
            StoredKingdom stored = kingdoms.read(command, kingdom);
            return BountyPreviews.of(stored.kingdom(), command.ruleset(), type, new Point(x, y), reward);
        });
    }

    @Override
    public Uni<RestResponse<BountyPanel>> getBounty(String realm, String kingdom, String id) {
        return routes.read(realm, command -> panel(kingdoms.read(command, kingdom), id));
    }

    @Override
    public Uni<RestResponse<BountyList>> listBounties(String realm, String kingdom) {
        return routes.read(realm, command -> {
            StoredKingdom stored = kingdoms.read(command, kingdom);
            return new BountyList(
                    stored.kingdom().state().tick(),
                    RecordJson.convertAll(Panel.ofAll(stored.kingdom(), stored.rules()), BountyPanel.class));
        });
    }

    private static BountyPanel panel(StoredKingdom stored, String id) {
        return RecordJson.convert(stored.panel(id), BountyPanel.class);
    }
}
