"""A game server's calls: a simulation, kills that are safe to repeat, and a purchase."""

import os
from pathlib import Path
from uuid import uuid4

import guerdon

from retrying import retrying

SHOP = "example-shop"
TIMEOUT_SECONDS = 30.0

host = os.environ.get("GUERDON_URL", "http://localhost:8080")
client = guerdon.ApiClient(guerdon.Configuration(host=host, access_token=os.environ["GUERDON_KEY"]))


def report_kill(gold: int | None) -> guerdon.Kill:
    # One key for the command, chosen before its first attempt.
    key = str(uuid4())
    report = guerdon.KillReport(monster="goblin", killer="ada", gold=gold)
    return retrying(lambda: guerdon.LootApi(client).report_kill(SHOP, key, report, _request_timeout=TIMEOUT_SECONDS))


def buy_quiver() -> guerdon.Purchase:
    key = str(uuid4())
    order = guerdon.PurchaseRequest(offer="quiver")
    economy = guerdon.EconomyApi(client)
    return retrying(lambda: economy.purchase_offer(SHOP, "ada", key, order, _request_timeout=TIMEOUT_SECONDS))


rules = (Path(__file__).parent / "../shop.yaml").read_bytes()
guerdon.RulesetsApi(client).import_ruleset(SHOP, rules, if_match="*")
guerdon.RealmsApi(client).put_realm(SHOP, guerdon.RealmSettings(ruleset=SHOP, sandbox=False))
guerdon.RealmsApi(client).put_character(SHOP, "ada", guerdon.CharacterProfile())

question = guerdon.LootSimulationRequest(ruleset=SHOP, monster="goblin", seed="9223372036854775807")
sample = guerdon.SimulateApi(client).simulate_loot(question)
print(f"With the seed {sample.seed}, {sample.kills} goblins drop {sample.all_items.total} arrows.")

# The first kill leaves its gold to the rules. The second was summoned, and is worth none.
for gold in (None, 0):
    print(f"The kill pays {report_kill(gold).gold[0].amount} gold.")

print(f"Ada buys a quiver, and has {buy_quiver().balances.gold} gold left.")
try:
    buy_quiver()
except guerdon.ApiException as refusal:
    if not isinstance(refusal.data, guerdon.Problem):
        raise
    print(f"Another is refused with {refusal.data.code}.")
