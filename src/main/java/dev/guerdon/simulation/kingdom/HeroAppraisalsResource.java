package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.HeroAppraisalsApi;
import dev.guerdon.contract.model.AppraisedBounty;
import dev.guerdon.contract.model.AppraisedHero;
import dev.guerdon.contract.model.BountyAppraisalRequest;
import dev.guerdon.contract.model.HeroJudgement;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.BountyRules;
import dev.guerdon.rules.bounty.Hero;
import dev.guerdon.rules.bounty.Judgement;
import dev.guerdon.rules.bounty.Offer;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Score;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;

/** Asks one hero about one bounty, under any version or draft. */
public class HeroAppraisalsResource implements HeroAppraisalsApi {
    private final Drafts drafts;

    HeroAppraisalsResource(Drafts drafts) {
        this.drafts = drafts;
    }

    @Override
    public Uni<RestResponse<HeroJudgement>> appraiseBounty(BountyAppraisalRequest request) {
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> Answers.ok(rulesets.answer(
                        ruleset -> judge(ruleset, request.getHero(), request.getBounty()),
                        (main, other) -> main.comparison(
                                other.scoreDifference(Score.tidy(main.getScore() - other.getScore()))))));
    }

    private static HeroJudgement judge(Ruleset ruleset, AppraisedHero given, AppraisedBounty bounty) {
        Hero hero = new Hero(
                "",
                given.getLevel(),
                new Point(0, 0),
                given.getHealthPercent(),
                given.getAttack(),
                given.getArmour(),
                given.getPotions(),
                given.getGreed(),
                given.getGlory(),
                given.getSafety(),
                given.getCuriosity(),
                given.getGuard(),
                false,
                false,
                false,
                Hero.Mind.BLANK);
        Judgement judgement =
                Judgement.of(ruleset.bounties(), hero, offer(ruleset.bounties(), bounty), given.getPotionsAffordable());
        return RecordJson.convert(judgement, HeroJudgement.class)
                .ruleset(ruleset.ref())
                .draft(ruleset.draft());
    }

    private static Offer offer(BountyRules rules, AppraisedBounty bounty) {
        Bounty.Type type = Bounty.Type.valueOf(bounty.getType().name());
        boolean unpaid = bounty.getUnpaid();
        int muster = type == Bounty.Type.KILL && bounty.getStrongholdSide() != null
                ? rules.terms().musterFor(bounty.getStrongholdSide())
                : 0;
        return new Offer(
                type,
                unpaid
                        ? 0
                        : requireNonNullElse(bounty.getReward(), rules.of(type).defaultReward()),
                unpaid || bounty.getGranted() ? 0 : rules.terms().smallestRaise(),
                unpaid,
                bounty.getDistance(),
                bounty.getHolders(),
                muster == 0 ? Integer.MAX_VALUE : muster + rules.terms().extraPlaces(),
                muster > 0,
                unpaid || bounty.getDeparted() ? 0 : muster,
                bounty.getInWarningZone(),
                bounty.getThreat(),
                bounty.getHavenDistance());
    }
}
