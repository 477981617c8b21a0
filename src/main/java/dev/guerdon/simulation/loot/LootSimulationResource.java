package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.LootSimulationApi;
import dev.guerdon.contract.model.LootMergeRequest;
import dev.guerdon.contract.model.LootSample;
import dev.guerdon.contract.model.LootSimulationRequest;
import dev.guerdon.contract.model.SeededDrop;
import dev.guerdon.contract.model.SeededKill;
import dev.guerdon.contract.model.SeededKillRequest;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.Appraisal;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.PityCounts;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.views.ItemViews;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Sampled kills, under any version or draft. */
@Blocking
public class LootSimulationResource implements LootSimulationApi {
    private final Drafts drafts;
    private final HeavyWork heavyWork;
    private final CurrentCaller caller;
    private final Entropy entropy;

    LootSimulationResource(Drafts drafts, HeavyWork heavyWork, CurrentCaller caller, Entropy entropy) {
        this.drafts = drafts;
        this.heavyWork = heavyWork;
        this.caller = caller;
        this.entropy = entropy;
    }

    @Override
    public Uni<RestResponse<LootSample>> simulateLoot(LootSimulationRequest request) {
        if (request.getParty() != null
                && request.getPartySize() != null
                && request.getPartySize() != request.getParty().getMembers().size()) {
            throw Refusal.invalid(
                    "/partySize",
                    Fault.Kind.NOT_ALLOWED,
                    Phrase.of(
                            "simulation.notThePartysSize",
                            request.getParty().getMembers().size()));
        }
        Quarry quarry = Quarry.of(request.getMonster(), request.getTable())
                .facing(
                        request.getLevel(),
                        request.getParty() == null ? request.getPartySize() : null,
                        request.getModifiers());
        if (request.getFirstKill() % KillSampler.BLOCK_KILLS != 0) {
            throw Refusal.invalid(
                    "/firstKill", Fault.Kind.NOT_ALLOWED, Phrase.of("simulation.notMultiple", KillSampler.BLOCK_KILLS));
        }
        long seed = entropy.seedUnless(request.getSeed());
        KillSampler.Party party = request.getParty() == null ? null : LootQuestions.party(request.getParty());
        WorkAllowance allowance = WorkAllowance.of(caller.get());
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .chain(rulesets -> {
                    quarry.requireIn(rulesets);
                    WantedDrop wanted =
                            request.getWanted() == null ? null : LootQuestions.wanted(rulesets, request.getWanted());
                    KillSampler sampler = new KillSampler(quarry, seed, party, wanted);
                    sampler.requireAllowed(rulesets, request.getKills(), allowance);
                    return heavyWork.run(
                            () -> sampler.sample(rulesets, request.getFirstKill(), request.getKills(), heavyWork));
                })
                .chain(Answers::ok);
    }

    @Override
    public Uni<RestResponse<LootSample>> mergeLootSamples(LootMergeRequest request) {
        return heavyWork.run(() -> LootSamples.merge(request.getParts())).chain(Answers::ok);
    }

    @Override
    public Uni<RestResponse<SeededKill>> simulateKill(SeededKillRequest request, @Nullable String acceptLanguage) {
        Quarry quarry = Quarry.of(request.getMonster(), request.getTable())
                .facing(request.getLevel(), request.getPartySize(), request.getModifiers());
        Map<String, Long> pity = requireNonNullElse(request.getPity(), Map.of());
        KillLuck luck = new KillLuck(entropy.seedUnless(request.getSeed()), SeededLuck::new);
        ItemViews views = ItemViews.in(acceptLanguage);
        return drafts.resolve(request.getRuleset(), request.getOverrides(), request.getCompareTo())
                .invoke(quarry::requireIn)
                .map(rulesets -> rulesets.answer(
                        ruleset -> kill(ruleset, quarry.in(ruleset), luck, new PityCounts(pity), views),
                        SeededKill::comparison))
                .map(kill -> Answers.in(views.reader().ofSentences(), kill));
    }

    private static SeededKill kill(
            Ruleset ruleset, Encounter encounter, KillLuck luck, PityCounts counts, ItemViews views) {
        Spoils spoils = encounter.spoils(luck, counts);
        List<SeededDrop> drops = spoils.drops().stream()
                .map(drop -> new SeededDrop(
                        views.appraisal(ruleset.ref(), new Appraisal(ruleset.loot(), drop.item())),
                        (long) drop.quantity(),
                        drop.contested()))
                .toList();
        return new SeededKill(
                        ruleset.ref(),
                        ruleset.draft(),
                        encounter.circumstances().boost().coins(spoils.gold()),
                        drops)
                .pity(encounter.counters().isEmpty() ? null : counts.of(encounter.counters()))
                .currencies(ruleset.hasOwnCurrencies() ? spoils.currencies() : null);
    }
}
