// A game server's calls: a simulation, kills that are safe to repeat, and a purchase.
import { readFileSync } from 'node:fs';
import { connect, file, ok, retrying } from './client.js';

const api = connect(process.env.GUERDON_URL, process.env.GUERDON_KEY);
const realm = 'example-shop';
const ada = { realm, character: 'ada' };
const newKey = () => ({ 'Idempotency-Key': crypto.randomUUID() });

const rules = file('application/yaml', readFileSync('src/clients/shop.yaml', 'utf8'));
const anyVersion = { path: { name: realm }, header: { 'If-Match': '*' } };
ok(await api.POST('/v1/rulesets/{name}/import', { params: anyVersion, ...rules }));
ok(await api.PUT('/v1/realms/{realm}', { params: { path: { realm } }, body: { ruleset: realm, sandbox: false } }));
ok(await api.PUT('/v1/realms/{realm}/characters/{character}', { params: { path: ada }, body: {} }));

const question = { ruleset: realm, monster: 'goblin', seed: '9223372036854775807' };
const sample = ok(await api.POST('/v1/simulate/loot', { body: question }));
console.log(`With the seed ${sample.seed}, ${sample.kills} goblins drop ${sample.allItems.total} arrows.`);

// The first kill leaves its gold to the rules. The second was summoned, and is worth none.
for (const gold of [undefined, 0]) {
  // One key for the command, chosen before its first attempt.
  const report = { params: { path: { realm }, header: newKey() }, body: { monster: 'goblin', killer: 'ada', gold } };
  const kill = ok(await retrying(() => api.POST('/v1/realms/{realm}/kills', report)));
  console.log(`The kill pays ${kill.gold[0].amount} gold.`);
}

function buyQuiver() {
  const order = { params: { path: ada, header: newKey() }, body: { offer: 'quiver' } };
  return retrying(() => api.POST('/v1/realms/{realm}/characters/{character}/purchases', order));
}

console.log(`Ada buys a quiver, and has ${ok(await buyQuiver()).balances.gold} gold left.`);
const { error } = await buyQuiver();
if (error) console.log(`Another is refused with ${error.code}.`);
