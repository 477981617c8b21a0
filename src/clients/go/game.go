// A game server's calls: a simulation, kills that are safe to repeat, and a purchase.
package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"time"

	guerdon "example/target/client"
)

const shop = "example-shop"

func main() {
	settings := guerdon.NewConfiguration()
	settings.Servers[0].URL = cmp.Or(os.Getenv("GUERDON_URL"), "http://localhost:8080")
	settings.AddDefaultHeader("Authorization", "Bearer "+os.Getenv("GUERDON_KEY"))
	settings.HTTPClient = &http.Client{Timeout: 30 * time.Second}
	api, ctx := guerdon.NewAPIClient(settings), context.Background()

	rules, err := os.Open("../shop.yaml")
	if err != nil {
		log.Fatal(err)
	}
	must(api.RulesetsAPI.ImportRuleset(ctx, shop).IfMatch("*").Body(rules).Execute())
	realm := guerdon.RealmSettings{Ruleset: guerdon.PtrString(shop), Sandbox: guerdon.PtrBool(false)}
	must(api.RealmsAPI.PutRealm(ctx, shop).RealmSettings(realm).Execute())
	must(api.RealmsAPI.PutCharacter(ctx, shop, "ada").CharacterProfile(guerdon.CharacterProfile{}).Execute())

	sample := must(api.SimulateAPI.SimulateLoot(ctx).LootSimulationRequest(guerdon.LootSimulationRequest{
		Ruleset: guerdon.PtrString(shop),
		Monster: guerdon.PtrString("goblin"),
		Seed:    guerdon.PtrString("9223372036854775807"),
	}).Execute())
	fmt.Printf("With the seed %s, %d goblins drop %d arrows.\n", sample.Seed, sample.Kills, sample.AllItems.Total)

	// The first kill leaves its gold to the rules. The second was summoned, and is worth none.
	for _, gold := range []*int64{nil, guerdon.PtrInt64(0)} {
		report := guerdon.KillReport{Monster: "goblin", Killer: "ada", Gold: gold}
		// The request holds its key, so every attempt sends the same one.
		kill := must(retrying(api.LootAPI.ReportKill(ctx, shop).IdempotencyKey(rand.Text()).KillReport(report).Execute))
		fmt.Printf("The kill pays %d gold.\n", kill.Gold[0].Amount)
	}

	buy := api.EconomyAPI.PurchaseOffer(ctx, shop, "ada").PurchaseRequest(guerdon.PurchaseRequest{Offer: "quiver"})
	purchase := must(retrying(buy.IdempotencyKey(rand.Text()).Execute))
	fmt.Printf("Ada buys a quiver, and has %d gold left.\n", purchase.Balances.Gold)
	if _, _, err := retrying(buy.IdempotencyKey(rand.Text()).Execute); err != nil {
		fmt.Printf("Another is refused with %s.\n", problemOf(err).Code)
	}
}

// problemOf returns the service's refusal, and stops the program on any other error.
func problemOf(err error) guerdon.Problem {
	var refusal *guerdon.GenericOpenAPIError
	if errors.As(err, &refusal) {
		if problem, ok := refusal.Model().(guerdon.Problem); ok {
			return problem
		}
	}
	log.Fatal(err)
	return guerdon.Problem{}
}

func must[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		log.Fatal(problemOf(err).Detail)
	}
	return answer
}
