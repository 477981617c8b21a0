// A game server's calls: a simulation, kills that are safe to repeat, and a purchase.
#nullable enable
using System;
using System.IO;
using System.Net.Http;
using System.Threading.Tasks;
using Guerdon.Api;
using Guerdon.Client;
using Guerdon.Model;
using Newtonsoft.Json;
using static Retries;

const string Shop = "example-shop";
using var http = new HttpClient();
var settings = new Configuration
{
    BasePath = Environment.GetEnvironmentVariable("GUERDON_URL") ?? "http://localhost:8080",
    AccessToken = Environment.GetEnvironmentVariable("GUERDON_KEY"),
    Timeout = TimeSpan.FromSeconds(30),
};

using var rules = File.OpenRead("src/clients/shop.yaml");
await new RulesetsApi(http, settings).ImportRulesetAsync(Shop, rules, ifMatch: "*");
var realms = new RealmsApi(http, settings);
await realms.PutRealmAsync(Shop, new RealmSettings(ruleset: Shop, sandbox: false));
await realms.PutCharacterAsync(Shop, "ada", new CharacterProfile());

var question = new LootSimulationRequest(ruleset: Shop, monster: "goblin", seed: "9223372036854775807");
var sample = await new SimulateApi(http, settings).SimulateLootAsync(question);
Console.WriteLine($"With the seed {sample.Seed}, {sample.Kills} goblins drop {sample.AllItems.Total} arrows.");

// The first kill leaves its gold to the rules. The second was summoned, and is worth none.
foreach (var gold in new long?[] { null, 0 })
{
    // One key for the command, chosen before its first attempt.
    var key = Guid.NewGuid().ToString();
    var report = new KillReport(monster: "goblin", killer: "ada", gold: gold);
    var kill = await Retrying(() => new LootApi(http, settings).ReportKillAsync(Shop, key, report));
    Console.WriteLine($"The kill pays {kill.Gold[0].Amount} gold.");
}

Console.WriteLine($"Ada buys a quiver, and has {(await BuyQuiver()).Balances.Gold} gold left.");
try
{
    await BuyQuiver();
}
catch (ApiException refusal) when (refusal.ErrorCode is >= 400 and < 500)
{
    var problem = JsonConvert.DeserializeObject<Problem>((string)refusal.ErrorContent);
    Console.WriteLine($"Another is refused with {problem?.Code}.");
}

Task<Purchase> BuyQuiver()
{
    var key = Guid.NewGuid().ToString();
    return Retrying(() => new EconomyApi(http, settings).PurchaseOfferAsync(Shop, "ada", key, new PurchaseRequest("quiver")));
}
