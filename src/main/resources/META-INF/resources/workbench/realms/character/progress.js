// A character's levels, and its tries towards each drop that has pity.
import { valueAt } from '../../core/documents.js';
import { named, number, t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { asWritten, figure, panel } from '../../parts/layout.js';
import { pagedTable } from '../../parts/paged-table.js';
import { problem } from '../../parts/problems.js';
import { Lookup } from '../lookup.js';

/** @type {Lookup<Api['CharacterPity']>} */
const pity = new Lookup();

/** @param {import('../page.js').OpenRealm} realm @param {string} track @param {Api['TrackStanding']} standing */
const standingFigure = (realm, track, { level, xp, nextLevelAt }) =>
  figure(
    named(valueAt(realm.rules, ['progression', 'tracks', track, 'name']), track),
    `${t('Level', 'Niveau')} ${number(level)}`,
    nextLevelAt === undefined
      ? `${number(xp)} XP`
      : t(`${number(xp)} XP of ${number(nextLevelAt)}`, `${number(xp)} XP sur ${number(nextLevelAt)}`),
  );

/** Nothing in a game that has neither. @param {import('../page.js').OpenRealm} realm @param {import('./tab.js').OpenCharacter} character */
export function progressPanel(realm, { route, tracks = {} }) {
  const { answer, failure } = pity.read(`${route}/pity`);
  const counters = Object.entries(answer?.counters ?? {});
  const standings = Object.entries(tracks);
  if (counters.length + standings.length === 0 && !failure) return nothing;
  const title = t('Pity counter', 'Compteur de protection');
  return panel(
    t('Levels and pity', 'Niveaux et protection'),
    html`<div class="figures">${standings.map(([track, standing]) => standingFigure(realm, track, standing))}</div>
      ${problem(failure)}
      ${counters.length > 0
        ? pagedTable(
            title,
            route,
            [title, t('Tries since its last drop', 'Essais depuis la dernière obtention')],
            counters,
            ([counter, tries]) => [asWritten(counter), number(tries)],
            'numbers',
          )
        : nothing}`,
  );
}
