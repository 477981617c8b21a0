package dev.guerdon.live.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.KillsApi;
import dev.guerdon.contract.model.Deliveries;
import dev.guerdon.contract.model.GoldShare;
import dev.guerdon.contract.model.Kill;
import dev.guerdon.contract.model.KillReport;
import dev.guerdon.contract.model.Mining;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Commands;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.views.ItemViews;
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

    KillsResource(Commands commands) {
        this.commands = commands;
    }

    @Override
    public Uni<RestResponse<Kill>> reportKill(String realm, KillReport given, @Nullable String acceptLanguage) {
        boolean named = given.getKillId() != null;
        return commands.postWritten(realm, "kill", command -> {
            Kills.Report report = new Kills.Report(
                    named ? given.getKillId() : command.entropy().id(),
                    given.getMonster(),
                    given.getKiller(),
                    given.getParty(),
                    requireNonNullElse(given.getNear(), List.of()),
                    given.getGold(),
                    requireNonNullElse(given.getFreeSlots(), Map.of()));
            Optional<String> earlier = named ? Kills.earlierAnswer(command, report) : Optional.empty();
            return earlier.orElseGet(() -> {
                String answer = commands.write(pay(command, report, ItemViews.in(acceptLanguage)));
                Kills.keep(command, report, named, answer);
                return answer;
            });
        });
    }

    private static Kill pay(Command command, Kills.Report report, ItemViews views) {
        Kills.Paid paid = Kills.pay(command, report);
        List<GoldShare> gold = paid.gold().entrySet().stream()
                .map(share -> new GoldShare(share.getKey(), share.getValue()))
                .toList();
        return new Kill(
                        report.id(),
                        command.ruleset().ref(),
                        command.now(),
                        report.monster(),
                        report.killer(),
                        EnumNames.camelCase(paid.mode()),
                        Long.toString(paid.seed()),
                        gold,
                        views.deliveries(command, paid.drops()).getItems())
                .party(report.party());
    }

    @Override
    public Uni<RestResponse<Kill>> getKill(String realm, String id) {
        return Answers.now(Answers.written(commands.query(realm, command -> Kills.answer(command, id))));
    }

    @Override
    public Uni<RestResponse<Deliveries>> reportMining(
            String realm, String character, Mining mining, @Nullable String acceptLanguage) {
        return commands.post(
                realm,
                "mining",
                command -> ItemViews.in(acceptLanguage)
                        .deliveries(
                                command,
                                Mines.mine(
                                        command,
                                        character,
                                        mining.getOre(),
                                        mining.getQuantity(),
                                        mining.getFreeSlots())));
    }
}
