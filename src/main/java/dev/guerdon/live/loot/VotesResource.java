package dev.guerdon.live.loot;

import dev.guerdon.contract.api.VotesApi;
import dev.guerdon.contract.model.Ballot;
import dev.guerdon.contract.model.Vote;
import dev.guerdon.contract.model.VotePage;
import dev.guerdon.contract.model.VoteRoll;
import dev.guerdon.contract.model.VoteRound;
import dev.guerdon.contract.model.Voter;
import dev.guerdon.contract.model.WaitSkip;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Page;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.values.EnumNames;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Need/greed votes. */
@Blocking
public class VotesResource implements VotesApi {
    private final RealmRoutes routes;

    VotesResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<Vote>> castBallot(String realm, String id, Ballot ballot, @Nullable String acceptLanguage) {
        NeedGreedVote.Choice choice =
                NeedGreedVote.Choice.valueOf(ballot.getChoice().name());
        return routes.write(
                realm,
                new Purpose(Votes.ENDING, null, null, Purpose.Kind.BALLOT),
                command -> view(command, Votes.cast(command, id, ballot.getCharacter(), choice), acceptLanguage));
    }

    @Override
    public Uni<RestResponse<Vote>> skipVoteWait(
            String realm, String id, WaitSkip skip, @Nullable String acceptLanguage) {
        return routes.write(
                realm,
                Votes.ENDING,
                command -> view(command, Votes.skipWait(command, id, skip.getSeconds()), acceptLanguage));
    }

    @Override
    public Uni<RestResponse<Vote>> getVote(String realm, String id, @Nullable String acceptLanguage) {
        return routes.read(realm, command -> view(command, Votes.get(command, id), acceptLanguage));
    }

    @Override
    public Uni<RestResponse<VotePage>> listOpenVotes(
            String realm,
            @Nullable String character,
            @Nullable String cursor,
            Integer limit,
            @Nullable String acceptLanguage) {

        return routes.read(realm, command -> {
            Page<Votes.Standing> page = Page.of(
                    Votes.listOpen(command, character, Page.textAfter(cursor), limit + 1),
                    limit,
                    standing -> standing.vote().id);
            return new VotePage(page.map(standing -> view(command, standing, acceptLanguage)))
                    .nextCursor(page.nextCursor());
        });
    }

    private static Vote view(Command command, Votes.Standing standing, @Nullable String acceptLanguage) {
        InventoryViews views = InventoryViews.of(command, acceptLanguage);
        VoteEntity vote = standing.vote();
        List<Voter> voters = vote.ballots().stream()
                .map(voter -> new Voter(voter.character())
                        .choice(voter.choice() == null ? null : EnumNames.camelCase(voter.choice())))
                .toList();
        Vote view = new Vote(
                vote.id,
                vote.ruleset,
                vote.kill,
                vote.endedAt == null,
                vote.closesAt,
                views.stack(standing.prize()),
                voters);
        return vote.endedAt == null
                ? view
                : view.endedAt(vote.endedAt)
                        .winner(vote.winner)
                        .seed(String.valueOf(vote.seed))
                        .rounds(vote.rolls().stream()
                                .map(round -> new VoteRound(round.stream()
                                        .map(roll -> new VoteRoll(roll.character(), roll.roll()))
                                        .toList()))
                                .toList())
                        .deliveries(views.deliveries(standing.deliveries()));
    }
}
