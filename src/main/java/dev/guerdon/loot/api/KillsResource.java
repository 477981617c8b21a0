package dev.guerdon.loot.api;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.KillsApi;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.GoldShare;
import dev.guerdon.contract.model.Kill;
import dev.guerdon.contract.model.KillReport;
import dev.guerdon.contract.model.Mining;
import dev.guerdon.loot.store.Kills;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.values.Names;
import dev.guerdon.realm.Command;
import dev.guerdon.realm.Commands;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Kills and mining. */
@Blocking
public class KillsResource implements KillsApi {
    private final Commands commands;
    private final CurrentRequest request;

    KillsResource(Commands commands, CurrentRequest request) {
        this.commands = commands;
        this.request = request;
    }

    @Override
    public Uni<RestResponse<Kill>> reportKill(String realm, KillReport report, @Nullable String acceptLanguage) {
        return commands.postWritten(realm, "kill", command -> {
            String fingerprint = request.fingerprint();
            Optional<String> earlier = report.getKillId() == null
                    ? Optional.empty()
                    : Kills.earlierAnswer(command, report.getKillId(), fingerprint);
            return earlier.orElseGet(() -> {
                Kill kill = pay(command, report, ItemViews.in(acceptLanguage));
                String answer = commands.write(kill);
                Kills.keep(command, kill.getId(), fingerprint, answer);
                return answer;
            });
        });
    }

    private static Kill pay(Command command, KillReport report, ItemViews views) {
        String id = report.getKillId() != null
                ? report.getKillId()
                : command.entropy().id();
        Kills.Paid paid = Kills.pay(
                command,
                new Kills.Report(
                        id,
                        report.getMonster(),
                        report.getKiller(),
                        report.getParty(),
                        requireNonNullElse(report.getNear(), List.of()),
                        report.getGold(),
                        requireNonNullElse(report.getFreeSlots(), Map.of())));
        List<GoldShare> gold = paid.gold().entrySet().stream()
                .map(share -> new GoldShare(share.getKey(), share.getValue()))
                .toList();
        return new Kill(
                        id,
                        command.ruleset().ref(),
                        command.now(),
                        report.getMonster(),
                        report.getKiller(),
                        Names.camelCase(paid.mode()),
                        Long.toString(paid.seed()),
                        gold,
                        views.deliveries(command, paid.drops()).getItems())
                .party(report.getParty());
    }

    @Override
    public Uni<RestResponse<Kill>> getKill(String realm, String id) {
        return Answers.now(Answers.written(commands.query(realm, command -> Kills.answer(command, id))));
    }

    @Override
    public Uni<RestResponse<Deliveries>> mine(
            String realm, String character, Mining mining, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "mining",
                command -> ItemViews.in(acceptLanguage)
                        .deliveries(
                                command,
                                Kills.mine(
                                        command,
                                        character,
                                        mining.getOre(),
                                        mining.getQuantity(),
                                        mining.getFreeSlots())));
    }
}
