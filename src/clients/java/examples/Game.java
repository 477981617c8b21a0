package dev.guerdon.examples;

import dev.guerdon.client.ApiClient;
import dev.guerdon.client.ApiException;
import dev.guerdon.client.api.EconomyApi;
import dev.guerdon.client.api.LootApi;
import dev.guerdon.client.api.RealmsApi;
import dev.guerdon.client.api.RulesetsApi;
import dev.guerdon.client.api.SimulateApi;
import dev.guerdon.client.model.CharacterProfile;
import dev.guerdon.client.model.KillReport;
import dev.guerdon.client.model.LootSimulationRequest;
import dev.guerdon.client.model.Problem;
import dev.guerdon.client.model.Purchase;
import dev.guerdon.client.model.PurchaseRequest;
import dev.guerdon.client.model.RealmSettings;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/** A game server's calls: a simulation, kills that are safe to repeat, and a purchase. */
public final class Game {
    private static final String SHOP = "example-shop";
    private static final int MAX_ATTEMPTS = 6;

    /** A proxy answers 502 or 504 when it loses the service's answer, so the command may have been applied. */
    private static final Set<Integer> RETRIED_STATUSES = Set.of(429, 502, 503, 504);

    public static void main(String[] args) throws ApiException, InterruptedException, IOException {
        String key = Objects.requireNonNull(System.getenv("GUERDON_KEY"), "Set GUERDON_KEY to an admin key.");
        var client = new ApiClient()
                .setReadTimeout(Duration.ofSeconds(30))
                .setRequestInterceptor(request -> request.header("Authorization", "Bearer " + key));
        client.updateBaseUri(System.getenv().getOrDefault("GUERDON_URL", "http://localhost:8080"));

        new RulesetsApi(client).importRuleset(SHOP, new File("src/clients/shop.yaml"), "*", null, null);
        new RealmsApi(client).putRealm(SHOP, new RealmSettings().ruleset(SHOP).sandbox(false));
        new RealmsApi(client).putCharacter(SHOP, "ada", new CharacterProfile());

        var question =
                new LootSimulationRequest().ruleset(SHOP).monster("goblin").seed("9223372036854775807");
        var sample = new SimulateApi(client).simulateLoot(question);
        System.out.printf(
                "With the seed %s, %d goblins drop %d arrows.%n",
                sample.getSeed(), sample.getKills(), sample.getAllItems().getTotal());

        // The first kill leaves its gold to the rules. The second was summoned, and is worth none.
        reportKill(client, new KillReport().monster("goblin").killer("ada"));
        reportKill(client, new KillReport().monster("goblin").killer("ada").gold(0L));

        System.out.printf(
                "Ada buys a quiver, and has %d gold left.%n",
                buyQuiver(client).getBalances().getGold());
        try {
            buyQuiver(client);
        } catch (ApiException e) {
            if (e.getCode() / 100 != 4) {
                throw e;
            }
            var problem = client.getObjectMapper().readValue(e.getResponseBody(), Problem.class);
            System.out.printf("Another is refused with %s.%n", problem.getCode());
        }
    }

    private static void reportKill(ApiClient client, KillReport report) throws ApiException, InterruptedException {
        // One key for the command, chosen before its first attempt.
        String key = UUID.randomUUID().toString();
        var kill = retrying(() -> new LootApi(client).reportKill(SHOP, key, report, "en"));
        System.out.printf("The kill pays %d gold.%n", kill.getGold().get(0).getAmount());
    }

    private static Purchase buyQuiver(ApiClient client) throws ApiException, InterruptedException {
        String key = UUID.randomUUID().toString();
        var order = new PurchaseRequest().offer("quiver");
        return retrying(() -> new EconomyApi(client).purchaseOffer(SHOP, "ada", key, order, "en"));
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
