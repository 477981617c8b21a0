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
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Commands;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.Effect;
import dev.guerdon.rules.bounty.HolderAssignment;
import dev.guerdon.rules.bounty.Panel;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.bounty.Settlement;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.views.BountyPreviews;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Flags, and who holds them. */
@Blocking
public class BountiesResource implements BountiesApi {
    private final Commands commands;
    private final Kingdoms kingdoms;

    BountiesResource(Commands commands, Kingdoms kingdoms) {
        this.commands = commands;
        this.kingdoms = kingdoms;
    }

    @Override
    public Uni<RestResponse<BountyPanel>> postBounty(String realm, String kingdom, NewBounty request) {
        Posting.Flag flag = RecordJson.convert(request, Posting.Flag.class);
        return commands.post(realm, "bountyPosting", command -> {
            StoredKingdom stored = kingdoms.lock(command, kingdom);
            Bounty bounty = stored.commit(Posting.post(
                    stored.kingdom(), stored.rules(), command.ruleset().ref(), flag));
            announce(command, "bountyPosted", kingdom, bounty);
            return panel(stored, bounty.id());
        });
    }

    @Override
    public Uni<RestResponse<BountyPanel>> raiseBounty(String realm, String kingdom, String id, BountyRaise raise) {
        return commands.post(realm, "bountyRaise", command -> {
            StoredKingdom stored = kingdoms.lock(command, kingdom);
            announce(
                    command,
                    "bountyRaised",
                    kingdom,
                    stored.commit(Posting.raise(
                            stored.kingdom(), stored.rules(), stored.requireOpen(id), raise.getAmount())));
            return panel(stored, id);
        });
    }

    @Override
    public Uni<RestResponse<BountyPanel>> assignHolder(String realm, String kingdom, String id, HolderRequest holder) {
        return changeHolders(
                realm,
                kingdom,
                stored -> HolderAssignment.assign(
                        stored.kingdom(), stored.rules(), stored.requireOpen(id), holder.getHero()));
    }

    @Override
    public Uni<RestResponse<BountyPanel>> releaseHolder(String realm, String kingdom, String id, HolderRequest holder) {
        return changeHolders(
                realm,
                kingdom,
                stored -> HolderAssignment.release(
                        stored.kingdom(), stored.rules(), stored.requireOpen(id), holder.getHero()));
    }

    private Uni<RestResponse<BountyPanel>> changeHolders(
            String realm, String kingdom, Function<StoredKingdom, Effect<Bounty>> rule) {
        return commands.post(realm, "holderChange", command -> {
            StoredKingdom stored = kingdoms.lock(command, kingdom);
            return panel(stored, stored.commit(rule.apply(stored)).id());
        });
    }

    @Override
    public Uni<RestResponse<BountySettlement>> cancelBounty(
            String realm, String kingdom, String id, CancellationRequest request) {
        return commands.post(realm, "bountySettlement", command -> {
            StoredKingdom stored = kingdoms.lock(command, kingdom);
            command.journal().note(request.getNote());
            return RecordJson.convert(stored.commit(cancellation(stored, id)), BountySettlement.class);
        });
    }

    @Override
    public Uni<RestResponse<BountySettlement>> previewBountyCancellation(String realm, String kingdom, String id) {
        return commands.read(
                realm,
                command -> RecordJson.convert(
                        StoredKingdom.accepted(cancellation(kingdoms.read(command, kingdom), id), "")
                                .value(),
                        BountySettlement.class));
    }

    private static Effect<Settlement> cancellation(StoredKingdom stored, String id) {
        return Posting.cancel(stored.kingdom(), stored.rules(), stored.requireOpen(id));
    }

    @Override
    public Uni<RestResponse<BountyPreview>> previewBounty(
            String realm, String kingdom, String typeName, Integer x, Integer y, @Nullable Long reward) {
        Bounty.Type type = typeName.equals("spell") ? null : RecordJson.convert(typeName, Bounty.Type.class);
        return commands.read(realm, command -> {
            StoredKingdom stored = kingdoms.read(command, kingdom);
            return BountyPreviews.of(stored.kingdom(), command.ruleset(), type, new Point(x, y), reward);
        });
    }

    @Override
    public Uni<RestResponse<BountyPanel>> getBounty(String realm, String kingdom, String id) {
        return commands.read(realm, command -> panel(kingdoms.read(command, kingdom), id));
    }

    @Override
    public Uni<RestResponse<BountyList>> listBounties(String realm, String kingdom) {
        return commands.read(realm, command -> {
            StoredKingdom stored = kingdoms.read(command, kingdom);
            return new BountyList(
                    stored.kingdom().state().tick(),
                    RecordJson.convertAll(Panel.ofAll(stored.kingdom(), stored.rules()), BountyPanel.class));
        });
    }

    private static BountyPanel panel(StoredKingdom stored, String id) {
        return RecordJson.convert(stored.panel(id), BountyPanel.class);
    }

    private static void announce(Command command, String event, String kingdom, Bounty bounty) {
        command.journal()
                .emit(event)
                .put("kingdom", kingdom)
                .put("bounty", bounty.id())
                .put("type", EnumNames.camelCase(bounty.type()))
                .put("reward", bounty.reward());
    }
}
