import { inWords, number, t } from '../../core/language.js';
import { html } from '../../core/lit.js';
import { among, button, selectField } from '../../parts/controls.js';
import { empty, panel, tag } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { itemName, modes, monstersOf, nameIn, settings } from '../items.js';
import { act, CHARACTERS, PARTY, post, put, read } from './realm.js';

const MAX_LOGGED = 30;

/** @typedef {import('../items.js').Rules} Rules */

/** Latest first. @type {{realm: string, monster?: string, gold?: Api['GoldShare'][], drops: Api['Delivery'][]}[]} */
let log = [];

/** @param {Omit<typeof log[number], 'realm'>} entry */
function record(entry) {
  log = [{ realm: settings.now.realm, ...entry }, ...log].slice(0, MAX_LOGGED);
}

/** @param {string} monster @param {number} times */
async function kill(monster, times) {
  for (let done = 0; done < times; done++) {
    record(
      await post('/kills', {
        monster,
        killer: among(settings.now.character, CHARACTERS),
        party: PARTY,
        near: CHARACTERS,
      }),
    );
  }
}

/** @param {Rules} rules */
export function killPanel(rules) {
  const monster = among(settings.now.monster, Object.keys(rules.monsters));
  const mode = {
    value: read('party', `/parties/${PARTY}`).answer?.mode ?? 'random',
    set: (/** @type {string} */ chosen) => act(() => put(`/parties/${PARTY}`, { mode: chosen })),
  };
  const entries = log
    .filter(({ realm }) => realm === settings.now.realm)
    .map(
      (entry) =>
        html`<li class="entry">
          <div>
            <b>${entry.monster ? nameIn(rules.monsters, entry.monster) : 'Vote'}</b>
            <span class="muted"
              >${entry.gold?.map((share) => `${share.character} +${number(share.amount)}`).join(' · ')}</span
            >
          </div>
          ${entry.drops.map(
            (drop) =>
              html`<div>${itemName(rules, drop.item, drop.quantity)} <span class="note">${drop.text}</span></div>`,
          )}
        </li>`,
    );
  return panel(
    t('Kills', 'Victoires'),
    html`<div class="row bottom">
        ${selectField(
          t('Monster', 'Monstre'),
          { ...settings.bind('monster'), value: monster },
          monstersOf(rules),
        )}${selectField('Mode', mode, modes())}
        ${button(t('Kill one', 'En tuer un'), () => act(() => kill(monster, 1)), { kind: 'primary' })}${button(
          t('Kill ten', 'En tuer dix'),
          () => act(() => kill(monster, 10)),
        )}
      </div>
      ${entries.length > 0
        ? html`<ul class="list tall" tabindex="0" role="log">
            ${entries}
          </ul>`
        : empty(
            t(
              'Kill something, and see where each drop goes and why.',
              'Tuez un monstre pour voir où va chaque objet, et pourquoi.',
            ),
          )}`,
  );
}

/** @param {Rules} rules @param {Api['Vote']} vote */
function ballotBox(rules, vote) {
  const choices = { need: t('Need', 'Besoin'), greed: t('Greed', 'Cupidité'), pass: t('Pass', 'Passer') };
  const seconds = Math.max(0, Math.round((Date.parse(vote.closesAt) - Date.now()) / 1000));
  /** @param {string} character @param {string} choice */
  const cast = async (character, choice) => {
    const { deliveries } = await post(`/votes/${vote.id}/ballots`, { character, choice });
    if (deliveries) record({ drops: deliveries });
  };
  return html`<li class="entry">
    <div class="row apart">${itemName(rules, vote.prize.item, vote.prize.quantity)}${tag(`${seconds} s`)}</div>
    ${vote.voters.map(
      ({ character, choice }) =>
        html`<div class="row small">
          <span class="who">${character}</span>
          ${choice
            ? tag(inWords(choices, choice))
            : Object.entries(choices).map(([option, words]) =>
                button(words, () => act(() => cast(character, option)), { name: `${character}: ${words}` }),
              )}
        </div>`,
    )}
  </li>`;
}

/** @param {Rules} rules */
export const votePanel = (rules) =>
  panel(
    'Votes',
    answered(read('votes', '/votes'), (/** @type {Api['VotePage']} */ { items }) =>
      items.length === 0
        ? empty(t('A contested drop opens a vote here.', 'Un objet disputé ouvre un vote ici.'))
        : html`<ul class="list">
            ${items.map((vote) => ballotBox(rules, vote))}
          </ul>`,
    ),
  );

/** @param {Rules} rules @param {string} character */
export const groundPanel = (rules, character) =>
  panel(
    t('On the ground', 'Au sol'),
    answered(read('ground', '/ground'), (/** @type {Api['GroundPage']} */ { items }) =>
      items.length === 0
        ? empty(t('Nothing.', 'Rien.'))
        : html`<ul class="list">
            ${items.map(
              ({ id, stack }) =>
                html`<li>
                  ${itemName(rules, stack.item, stack.quantity)}${button(
                    t(`${character} picks up`, `${character} ramasse`),
                    () => act(() => post(`/ground/${id}/pickups`, { character })),
                  )}
                </li>`,
            )}
          </ul>`,
    ),
  );
