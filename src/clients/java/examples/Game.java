package dev.guerdon.examples;

import dev.guerdon.client.ApiClient;
import dev.guerdon.client.ApiException;
import dev.guerdon.client.api.BountiesApi;
import dev.guerdon.client.api.LootApi;
import dev.guerdon.client.api.RealmsApi;
import dev.guerdon.client.api.SimulateApi;
import dev.guerdon.client.model.BountyType;
import dev.guerdon.client.model.CastleSite;
import dev.guerdon.client.model.CharacterProfile;
import dev.guerdon.client.model.ClosureRequest;
import dev.guerdon.client.model.KillReport;
import dev.guerdon.client.model.KingdomSettings;
import dev.guerdon.client.model.LootSimulationRequest;
import dev.guerdon.client.model.NewBounty;
import dev.guerdon.client.model.Problem;
import dev.guerdon.client.model.RealmSettings;
import dev.guerdon.client.model.Tile;
import dev.guerdon.client.model.TileMap;
import dev.guerdon.client.model.XpAction;
import dev.guerdon.client.model.XpActor;
import dev.guerdon.client.model.XpScenario;
import dev.guerdon.client.model.XpSimulationRequest;
import dev.guerdon.client.model.XpTarget;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/** A game server's calls: two simulations, a kill that is safe to repeat, and a bounty. */
public final class Game {
    private static final String REALM = "example-java";
    private static final int MAX_ATTEMPTS = 6;

    /** A proxy answers 502 or 504 when it loses the service's answer, so the command may have been applied. */
    private static final Set<Integer> RETRIED_STATUSES = Set.of(429, 502, 503, 504);

    public static void main(String[] args) throws ApiException, InterruptedException, IOException {
        String key = Objects.requireNonNull(System.getenv("GUERDON_KEY"), "Set GUERDON_KEY to an admin key.");
        var client = new ApiClient()
                .setReadTimeout(Duration.ofSeconds(30))
                .setRequestInterceptor(request -> request.header("Authorization", "Bearer " + key));
        client.updateBaseUri(System.getenv().getOrDefault("GUERDON_URL", "http://localhost:8080"));

        simulate(new SimulateApi(client));
        new RealmsApi(client).putRealm(REALM, new RealmSettings().sandbox(true));
        reportKill(client);
        postBounty(new BountiesApi(client));
    }

    private static void simulate(SimulateApi simulator) throws ApiException {
        var scenario = new XpScenario()
                .action(XpAction.ATTACK)
                .actor(new XpActor().level(3).race("human").maxActionPoints(2))
                .target(new XpTarget().level(5).race("angel"));
        var attack = simulator.simulateXp(new XpSimulationRequest().scenario(scenario), "en");
        System.out.printf("The attack earns %d XP.%n", attack.getActor().getXp());

        var loot = simulator.simulateLoot(
                new LootSimulationRequest().monster("ettin").kills(1000).seed(Long.toString(Long.MAX_VALUE)));
        System.out.printf(
                "With the seed %s, %d ettins drop %d gold.%n",
                loot.getSeed(), loot.getKills(), loot.getGold().getTotal());
    }

    private static void reportKill(ApiClient client) throws ApiException, InterruptedException, IOException {
        var realms = new RealmsApi(client);
        var loot = new LootApi(client);
        var ada = realms.putCharacter(
                REALM, "ada", new CharacterProfile().level(3).race("human"));

        // One key for the command, chosen before its first attempt.
        String killKey = UUID.randomUUID().toString();
        var report = new KillReport().monster("slime").killer("ada").gold(5L);
        var kill = retrying(() -> loot.reportKill(REALM, killKey, report, "en"));
        System.out.printf("The kill pays %d gold.%n", kill.getGold().get(0).getAmount());

        var repeat = retrying(() -> loot.reportKill(REALM, killKey, report, "en"));
        long gained = realms.getCharacter(REALM, "ada").getGold() - ada.getGold();
        System.out.printf(
                "Its repeat is %s kill, and Ada has gained %d gold.%n",
                repeat.getId().equals(kill.getId()) ? "the same" : "another", gained);

        try {
            retrying(() -> loot.reportKill(REALM, killKey, report.gold(500L), "en"));
        } catch (ApiException e) {
            if (e.getCode() / 100 != 4) {
                throw e;
            }
            var problem = client.getObjectMapper().readValue(e.getResponseBody(), Problem.class);
            System.out.printf("Refused with %s: %s%n", problem.getCode(), problem.getDetail());
        }
    }

    private static void postBounty(BountiesApi bounties) throws ApiException, InterruptedException {
        var settings = new KingdomSettings()
                .map(new TileMap().width(100).height(100))
                .castle(new CastleSite().x(10).y(10));
        bounties.putKingdom(REALM, "north", settings);

        String bountyKey = UUID.randomUUID().toString();
        var flag = new NewBounty()
                .type(BountyType.EXPLORE)
                .position(new Tile().x(40).y(10))
                .reward(200L);
        var bounty = retrying(() -> bounties.postBounty(REALM, "north", bountyKey, flag));
        System.out.printf(
                "A bounty of %d leaves %d in the treasury.%n",
                bounty.getReward(), bounties.getKingdom(REALM, "north").getTreasury());

        // Closing frees the id for the next run.
        String closureKey = UUID.randomUUID().toString();
        retrying(() -> bounties.closeKingdom(REALM, "north", closureKey, new ClosureRequest()));
    }

    private interface Call<T> {
        T send() throws ApiException;
    }

    /** Sends again after a failed connection, or a 429, 502, 503 or 504. Any other answer is final. */
    private static <T> T retrying(Call<T> call) throws ApiException, InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                return call.send();
            } catch (ApiException e) {
                boolean unanswered = e.getCause() instanceof IOException;
                if (attempt == MAX_ATTEMPTS || !(unanswered || RETRIED_STATUSES.contains(e.getCode()))) {
                    throw e;
                }
                long backoffMillis = 100L << attempt;
                Thread.sleep(unanswered ? backoffMillis : Math.max(backoffMillis, retryAfterMillis(e)));
            }
        }
    }

    private static long retryAfterMillis(ApiException e) {
        String seconds = e.getResponseHeaders().firstValue("Retry-After").orElse("");
        return seconds.matches("\\d{1,9}") ? Long.parseLong(seconds) * 1000 : 0;
    }

    private Game() {}
}
