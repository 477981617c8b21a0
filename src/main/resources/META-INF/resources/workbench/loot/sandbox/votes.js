import { call, listAll } from '../../core/api.js';
import { inWords, number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { pager } from '../../parts/controls.js';
import { panel, tag } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { itemWithStats } from '../items.js';
import { commandButton, posting } from './commands.js';
import { countTag, line, listOf, PagedList } from './lists.js';
import { follow, readOnce } from './reading.js';

const EVENTS_A_PAGE = 1000;

/** @typedef {import('./tab.js').Sandbox} Sandbox */

/** @type {PagedList<Api['Vote']>} */
const openList = new PagedList(3);
/** @type {PagedList<string>} */
const endedList = new PagedList(3);

/** For each realm: the ids of its votes, oldest first, and how far its events are read. @type {Map<string, {ids: Set<string>, after?: number}>} */
const histories = new Map();

/**
 * The service lists only open votes, so its events tell of the others. They are read first: a vote that they name and
 * that is then not open has ended.
 * @param {string} route @param {AbortSignal} signal
 */
async function readVotes(route, signal) {
  const history = histories.get(route) ?? { ids: new Set() };
  histories.set(route, history);
  for (let isMore = true; isMore; ) {
    const cursor = history.after === undefined ? '' : `&after=${history.after}`;
    /** @type {Api['EventPage']} */
    const { items, nextAfter } = await call(`${route}/events?limit=${EVENTS_A_PAGE}${cursor}`, undefined, { signal });
    for (const { type, data } of items) if (type === 'voteOpened') history.ids.add(Object(data).vote);
    history.after = nextAfter;
    isMore = items.length === EVENTS_A_PAGE;
  }
  /** @type {Api['Vote'][]} */
  const listed = await listAll(`${route}/votes`, signal);
  // The newest may not have reached the events yet.
  listed.sort((one, other) => Date.parse(one.closesAt) - Date.parse(other.closesAt));
  for (const { id } of listed) history.ids.add(id);
  const open = new Map(listed.map((vote) => [vote.id, vote]));
  const ids = [...history.ids];
  return { open: ids.flatMap((id) => open.get(id) ?? []), ended: ids.filter((id) => !open.has(id)).reverse() };
}

const choices = () => ({ need: t('Need', 'Besoin'), greed: t('Greed', 'Cupidité'), pass: t('Pass', 'Passer') });

/** @param {string} character @param {unknown} content */
const ballot = (character, content) =>
  html`<div class="line ballot small">
    <div class="row"><span class="who">${character}</span>${content}</div>
  </div>`;

/** @param {Sandbox} sandbox @param {Api['Vote']} vote */
function ballotBox({ rules, route }, { id, prize, voters, closesAt }) {
  const seconds = Math.max(0, Math.round((Date.parse(closesAt) - Date.now()) / 1000));
  /** @param {string} character */
  const buttons = (character) =>
    Object.entries(choices()).map(([choice, words]) =>
      commandButton(words, posting(`${route}/votes/${id}/ballots`, { character, choice }), {
        name: `${character}${t(':', ' :')} ${words}`,
        subject: `${id} ${character}`,
      }),
    );
  return html`${line(itemWithStats(rules, prize), tag(`${number(seconds, 9)} s`))}
    ${voters.map(({ character, choice }) =>
      ballot(character, choice ? tag(inWords(choices(), choice)) : buttons(character)),
    )}
    <span class="small">
      ${commandButton(t('End the vote now', 'Clore le vote'), posting(`${route}/votes/${id}/skip`, {}), {
        subject: id,
      })}
    </span>`;
}

/** @param {Sandbox['rules']} rules @param {Api['Vote']} vote */
function outcome(rules, { prize, voters, winner, rounds = [], deliveries = [] }) {
  /** One for each round that the character took part in. @param {string} character */
  function rollsOf(character) {
    const rolls = rounds.flatMap((round) => round.rolls.filter((roll) => roll.character === character));
    const numbers = rolls.map(({ roll }) => roll).join(t(', then ', ', puis '));
    return rolls.length === 0 ? t('did not roll', 'n’a pas lancé le dé') : t(`rolled ${numbers}`, `a fait ${numbers}`);
  }
  const silence = t('No answer, counted as greed', 'Sans réponse, donc cupidité');
  return html`${line(itemWithStats(rules, prize), tag(t(`${winner} wins`, `${winner} gagne`), 'gold'))}
  ${voters.map(({ character, choice }) =>
    ballot(character, html`${tag(choice ? inWords(choices(), choice) : silence)}<span>${rollsOf(character)}</span>`),
  )}
  ${deliveries.map(({ text }) => html`<p class="note">${text}</p>`)}`;
}

/** @param {Sandbox} sandbox @param {string[]} ids */
function endedPanel({ rules, route }, ids) {
  const { page, pages, rows } = endedList.cut(route, ids);
  /** @type {import('./reading.js').Reading<Api['Vote'][]>} */
  const votes = readOnce(`${route}/votes/ended`, rows, (signal) =>
    Promise.all(rows.map((id) => call(`${route}/votes/${id}`, undefined, { signal }))),
  );
  return panel(
    t('Ended votes', 'Votes clos'),
    html`${answered(votes, (ended) => listOf(ended.map((vote) => outcome(rules, vote))))}${pager(page, pages)}`,
    { note: t('The latest comes first.', 'Le plus récent d’abord.'), tools: countTag(ids.length) },
  );
}

/** @param {Sandbox} sandbox */
export function votePanels(sandbox) {
  const { route } = sandbox;
  const reading = follow(`${route}/votes`, (signal) => readVotes(route, signal));
  const ended = reading.answer?.ended ?? [];
  return {
    open: openList.panel(
      'Votes',
      route,
      { ...reading, answer: reading.answer?.open },
      (vote) => ballotBox(sandbox, vote),
      t('A contested drop opens a vote here.', 'Un objet disputé ouvre un vote ici.'),
    ),
    ended: ended.length > 0 ? endedPanel(sandbox, ended) : nothing,
  };
}
