import { inWords, language, number, t } from '../../core/language.js';
import { html } from '../../core/lit.js';
import { redraw } from '../../core/redraw.js';
import { among, selectField } from '../../parts/controls.js';
import { empty, panel } from '../../parts/layout.js';
import { longMenu } from '../../parts/long-menu.js';
import { itemWithStats, modes, monstersOf, nameIn, settings } from '../items.js';
import { commandButton, post } from './commands.js';

const MAX_LOGGED = 30;

/** @typedef {import('./tab.js').Sandbox} Sandbox */

/** Latest first. Each answer's sentences are in the language in which it was asked. @type {{route: string, spoken: string, kill: Api['Kill']}[]} */
let log = [];

/** @param {Sandbox} sandbox @param {string} monster @param {number} times @returns {import('./commands.js').Work} */
function killing({ route, character, members, party }, monster, times) {
  const report = { monster, killer: character, party: party.value?.id, near: members };
  let done = 0;
  return async (key) => {
    // A second try goes on from the kill whose answer was lost, under that kill's key.
    for (; done < times; done++) {
      const spoken = language;
      const kill = await post(`${route}/kills`, report, `${key}-${done}`);
      log = [{ route, spoken, kill }, ...log].slice(0, MAX_LOGGED);
      redraw();
    }
  };
}

/** For a kill that was answered in the other language. @param {Api['Delivery']} drop */
const destinationOf = ({ destination, character }) =>
  inWords(
    {
      bag: t(`In ${character}’s bag.`, `Dans le sac de ${character}.`),
      lootList: t(`In ${character}’s loot list.`, `Dans la liste de butin de ${character}.`),
      mail: t(`In ${character}’s mail.`, `Dans le courrier de ${character}.`),
      ground: t('On the ground.', 'Au sol.'),
      vote: t('Put to a vote.', 'Mis au vote.'),
    },
    destination,
  );

/** @param {Sandbox['rules']} rules @param {Api['GoldShare']} share */
const moneyOf = (rules, { character, amount, currencies = {} }) => [
  ...(amount > 0 ? [`${character} +${number(amount, 16)} ${t('gold', 'or')}`] : []),
  ...Object.entries(currencies).map(
    ([key, paid]) => `${character} +${number(paid, 16)} ${nameIn(rules.currencies, key)}`,
  ),
];

/** @param {Sandbox['rules']} rules @param {typeof log[number]} entry */
const logged = (rules, { kill, spoken }) =>
  html`<li class="entry">
    <div>
      <b>${nameIn(rules.monsters, kill.monster)}</b>
      <span class="muted"> ${kill.gold.flatMap((share) => moneyOf(rules, share)).join(' · ')} </span>
    </div>
    ${kill.drops.map(
      (drop) =>
        html`<div>
          ${itemWithStats(rules, drop)}
          <span class="note">${spoken === language ? drop.text : destinationOf(drop)}</span>
        </div>`,
    )}
  </li>`;

/** @param {Sandbox} sandbox */
export function killPanel(sandbox) {
  const { rules, route, party, character } = sandbox;
  const monster = among(settings.now.monster, Object.keys(rules.monsters));
  const mode = {
    value: party.value?.mode ?? '',
    set: (/** @type {string} */ chosen) => party.change(() => ({ mode: chosen })),
  };
  const entries = log.filter((entry) => entry.route === route);
  return panel(
    t('Kills', 'Victoires'),
    html`<div class="row bottom">
        ${longMenu(
          'monster',
          t('Monster', 'Monstre'),
          { ...settings.bind('monster'), value: monster },
          monstersOf(rules),
        )}
        ${selectField('Mode', mode, modes())}
        ${commandButton(t('Kill one', 'En tuer un'), killing(sandbox, monster, 1), {
          kind: 'primary',
          disabled: !monster,
          repeats: true,
        })}
        ${commandButton(t('Kill ten', 'En tuer dix'), killing(sandbox, monster, 10), { disabled: !monster })}
      </div>
      ${entries.length > 0
        ? html`<ul class="list tall" tabindex="0" role="log">
            ${entries.map((entry) => logged(rules, entry))}
          </ul>`
        : empty(
            t(
              'Kill something, and see where each drop goes and why.',
              'Tuez un monstre pour voir où va chaque objet, et pourquoi.',
            ),
          )}`,
    {
      note: t(
        `${character} strikes, with the whole party near. The latest ${MAX_LOGGED} kills of this visit show here.`,
        `${character} frappe, et tout le groupe est proche. Les ${MAX_LOGGED} dernières victoires de cette visite figurent ici.`,
      ),
    },
  );
}
