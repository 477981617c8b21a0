package dev.guerdon.simulation.impact;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.ImpactApi;
import dev.guerdon.contract.model.ImpactReport;
import dev.guerdon.contract.model.ImpactRequest;
import dev.guerdon.contract.model.RealmReplay;
import dev.guerdon.contract.model.RealmReplayRequest;
import dev.guerdon.contract.model.RulesetChoice;
import dev.guerdon.live.realm.Realms;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.simulation.WorkAllowance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Impact reports, and replays of a realm's history. */
@Blocking
public class ImpactResource implements ImpactApi {
    private final Drafts drafts;
    private final HeavyWork heavyWork;
    private final CurrentCaller caller;
    private final Entropy entropy;
    private final Realms realms;

    ImpactResource(Drafts drafts, HeavyWork heavyWork, CurrentCaller caller, Entropy entropy, Realms realms) {
        this.drafts = drafts;
        this.heavyWork = heavyWork;
        this.caller = caller;
        this.entropy = entropy;
        this.realms = realms;
    }

    @Override
    public Uni<RestResponse<ImpactReport>> simulateImpact(ImpactRequest request, @Nullable String acceptLanguage) {
        Language language = Language.preferred(acceptLanguage);
        long seed = entropy.seedUnless(requireNonNullElse(request.getSeed(), "0"));
        BountyImpact bounties = new BountyImpact(request.getRuns(), seed, WorkAllowance.of(caller.get()), heavyWork);
        RulesetChoice baseline =
                requireNonNullElse(request.getCompareTo(), new RulesetChoice().ruleset(request.getRuleset()));
        return drafts.resolve(request.getRuleset(), request.getOverrides(), baseline)
                .chain(rulesets -> heavyWork.run(() -> new Impact(
                                requireNonNull(rulesets.other()), rulesets.main(), request.getLimit(), language)
                        .report(bounties)))
                .map(report -> Answers.in(language, report));
    }

    @Override
    public Uni<RestResponse<RealmReplay>> replayRealm(RealmReplayRequest request) {
        String inForce = realms.rulesetInForce(request.getRealm());
        String ruleset = requireNonNullElse(request.getRuleset(), inForce);
        return drafts.resolve(ruleset, request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> heavyWork.run(() -> replay(request, rulesets)))
                .chain(Answers::ok);
    }

    private static RealmReplay replay(RealmReplayRequest request, Drafts.Pair rulesets) {
        AwardReplay awards = new AwardReplay(rulesets, request.getLimit());
        KillReplay kills = new KillReplay(rulesets, request.getLimit());
        TrackAwardReplay trackAwards = new TrackAwardReplay(rulesets);
        RecentPayments.read(
                request.getRealm(), request.getLatest(), awards::replay, trackAwards::replay, (event, outcome) -> {
                    kills.replay(event, outcome);
                    trackAwards.replay(outcome);
                });
        return new RealmReplay(
                        rulesets.main().ref(),
                        rulesets.main().draft(),
                        request.getRealm(),
                        awards.summary(),
                        kills.summary())
                .trackAwards(trackAwards.summary());
    }
}
