import { key, Question } from '../../core/api.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { among, asChoices, button, switcher } from '../../parts/controls.js';
import { empty, panel, tag } from '../../parts/layout.js';
import { problem } from '../../parts/problems.js';
import { settings } from '../items.js';
import { bagPanel, forgePanel, pickupPanel } from './bag.js';
import { groundPanel, killPanel, votePanel } from './hunting.js';
import { act, acting, CHARACTERS, keepPolling, PARTY, put, randomId, read } from './realm.js';
import { lootListPanel, mailPanel } from './winnings.js';

/** @type {Question<Api['RulesetVersion']>} */
const inForce = new Question();

/** @param {Workspace} work */
async function create({ published }) {
  const realm = `sandbox-${randomId()}`;
  const [race] = Object.keys(published.rules?.xp?.races ?? { human: {} });
  await put('', { ruleset: published.name, sandbox: true }, realm);
  for (const character of CHARACTERS) await put(`/characters/${character}`, { level: 10, race }, realm);
  await put(`/parties/${PARTY}`, { members: CHARACTERS, mode: 'random' }, realm);
  settings.set({ realm });
}

/** @param {Api['LootSection']} rules */
function panels(rules) {
  const character = among(settings.now.character, CHARACTERS);
  return html`<div class="columns">
      ${killPanel(rules)}
      <div class="stack">${votePanel(rules)}${groundPanel(rules, character)}</div>
    </div>
    ${switcher(
      t('Character', 'Personnage'),
      { ...settings.bind('character'), value: character },
      asChoices(CHARACTERS),
      'tabs',
    )}
    <div class="columns">
      <div class="stack">${lootListPanel(rules, character)}${mailPanel(rules, character)}</div>
      <div class="stack">
        ${bagPanel(rules, character)}${forgePanel(rules, character)}${pickupPanel(rules, character)}
      </div>
    </div>`;
}

/** @param {Workspace} work */
export function sandboxTab(work) {
  const title = t('Sandbox', 'Bac à sable');
  if (!key)
    return panel(
      title,
      empty(
        t(
          "A sandbox is a real realm, so it takes a designer's key. Enter one at the top of the page.",
          'Un bac à sable est un vrai monde : il demande une clé de concepteur. Saisissez-la en haut de la page.',
        ),
      ),
    );
  const found = settings.now.realm ? read('realm', '') : undefined;
  /** @type {Api['Realm'] | undefined} */
  const realm = found?.answer;
  // Accept only a sandbox: a link could name a live realm, which an admin's key would be allowed to change.
  const rules =
    realm?.sandbox && realm.id === settings.now.realm
      ? inForce.ask(`rulesets/${realm.rulesetInForce}`).answer?.rules?.loot
      : undefined;
  if (rules) keepPolling();
  return html`${panel(title, problem(found?.failure), {
    note: t(
      'A party of three in a realm of its own. It follows the latest published version, and not your draft.',
      'Un groupe de trois dans un monde à part. Il suit la dernière version publiée, et non votre brouillon.',
    ),
    tools: html`${rules ? tag(`${realm?.id} · ${realm?.rulesetInForce}`, 'source') : nothing}${button(
      t('New sandbox', 'Nouveau bac à sable'),
      () => act(() => create(work)),
      { kind: rules ? '' : 'primary' },
    )}`,
  })}
  ${acting.failure ? html`<div class="floating">${problem(acting.failure)}</div>` : nothing}${rules
    ? panels(rules)
    : nothing}`;
}
