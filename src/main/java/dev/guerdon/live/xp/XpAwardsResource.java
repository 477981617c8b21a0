package dev.guerdon.live.xp;

import dev.guerdon.contract.api.XpAwardsApi;
import dev.guerdon.contract.model.XpApplied;
import dev.guerdon.contract.model.XpAward;
import dev.guerdon.contract.model.XpAwardBatch;
import dev.guerdon.contract.model.XpAwardBatchRequest;
import dev.guerdon.contract.model.XpAwardRequest;
import dev.guerdon.contract.model.XpAwardSide;
import dev.guerdon.contract.model.XpAwardTarget;
import dev.guerdon.contract.model.XpBalances;
import dev.guerdon.contract.model.XpTarget;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.live.trade.LevelUps;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.Action;
import dev.guerdon.rules.xp.Gain;
import dev.guerdon.rules.xp.Outcome;
import dev.guerdon.views.ScenarioRequests;
import dev.guerdon.views.XpExplanations;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Live XP awards. */
@Blocking
public class XpAwardsResource implements XpAwardsApi {
    /** Roughly what the heap holds for each award of a batch, until the answer is sent. */
    private static final long AWARD_BYTES = 12_000;

    private final RealmRoutes routes;
    private final MemoryBudget memory;

    XpAwardsResource(RealmRoutes routes, MemoryBudget memory) {
        this.routes = routes;
        this.memory = memory;
    }

    @Override
    public Uni<RestResponse<XpAward>> awardXp(String realm, XpAwardRequest request, @Nullable String acceptLanguage) {
        ScenarioRequests.refuseIfAny(faults(request));
        XpExplanations shown = new XpExplanations(Language.preferred(acceptLanguage));
        AwardedAction award = award(request, "");
        return routes.write(
                realm,
                Purpose.of("xpAward"),
                LevelUps.needsOfEarning(new Needs(), award.characters().toList()),
                command -> view(
                        command,
                        Awards.pay(InventoryViews.of(command, acceptLanguage), List.of(award))
                                .get(0),
                        shown));
    }

    @Override
    public Uni<RestResponse<XpAwardBatch>> awardXpBatch(
            String realm, XpAwardBatchRequest request, @Nullable String acceptLanguage) {
        List<XpAwardRequest> requests = request.getAwards();
        ScenarioRequests.refuseIfAny(ScenarioRequests.faultsOfEach(requests, "/awards", XpAwardsResource::faults));
        memory.reserve(requests.size() * AWARD_BYTES);
        List<AwardedAction> awards = IntStream.range(0, requests.size())
                .mapToObj(i -> award(requests.get(i), "/awards/" + i))
                .toList();
        XpExplanations shown = new XpExplanations(request.getExplain() ? Language.preferred(acceptLanguage) : null);
        return routes.write(
                realm,
                "xpAward",
                command -> new XpAwardBatch(
                        command.ruleset().ref(),
                        Awards.pay(InventoryViews.of(command, acceptLanguage), awards).stream()
                                .map(paid -> view(command, paid, shown))
                                .toList()));
    }

    private static List<Fault> faults(XpAwardRequest request) {
        XpAwardTarget target = request.getTarget();
        if (target == null) {
            return List.of();
        }
        if (target.getCharacter() == null) {
            return ScenarioRequests.missing(described(target));
        }
        boolean alsoDescribed = target.getInert()
                || Stream.of(target.getLevel(), target.getRace(), target.getCamp(), target.getCoins())
                        .anyMatch(Objects::nonNull);
        return alsoDescribed
                ? List.of(new Fault("/target/character", Fault.Kind.NOT_ALLOWED, Phrase.of("scenarios.storedFields")))
                : List.of();
    }

    private static XpTarget described(XpAwardTarget target) {
        return new XpTarget()
                .level(target.getLevel())
                .race(target.getRace())
                .camp(target.getCamp())
                .coins(target.getCoins())
                .dodged(target.getDodged())
                .dies(target.getDies())
                .inert(target.getInert());
    }

    private static AwardedAction award(XpAwardRequest request, String pointer) {
        XpAwardTarget target = request.getTarget();
        return new AwardedAction(
                pointer,
                Action.valueOf(request.getAction().name()),
                request.getPlane(),
                request.getActor(),
                target == null || target.getCharacter() == null
                        ? null
                        : new AwardedAction.StoredTarget(target.getCharacter(), target.getDodged(), target.getDies()),
                target == null || target.getCharacter() != null ? null : ScenarioRequests.convert(described(target)));
    }

    private static XpAward view(Command command, AwardedAction.Paid paid, XpExplanations shown) {
        Outcome outcome = paid.outcome();
        return new XpAward(
                        command.ruleset().ref(), side(outcome.actor(), paid.actor(), shown), outcome.coinsTransferred())
                .target(outcome.target() == null ? null : side(outcome.target(), paid.target(), shown))
                .levelsReached(paid.levels())
                .coinSteps(shown.steps(outcome.coins()));
    }

    private static XpAwardSide side(Gain gain, AwardedAction.@Nullable Side stored, XpExplanations shown) {
        XpAwardSide side = new XpAwardSide(gain.amount(), gain.amount(), gain.floored()).steps(shown.steps(gain));
        return stored == null
                ? side
                : side.character(stored.character())
                        .modifiers(stored.modifiers())
                        .applied(new XpApplied(stored.xpApplied(), stored.pointsApplied()))
                        .balances(new XpBalances(
                                        stored.xp(),
                                        stored.investmentPoints(),
                                        stored.gold(),
                                        stored.turnsOnEnemyPlanes())
                                .currencies(stored.currencies()));
    }
}
