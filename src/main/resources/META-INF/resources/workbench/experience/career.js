// How a simulated character spends its cycles: the form, and the request that it describes.
import { settingsOf } from '../core/address.js';
import { isObject } from '../core/documents.js';
import { number, t } from '../core/language.js';
import { html, keyed, nothing } from '../core/lit.js';
import { button, numberField, selectField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { actions, campsOf, chosen, hasTarget, outcomes, planesOf, racesOf } from './choices.js';

const MOST_ACTIONS = 100;
const MOST_LEVEL_UPS = 1000;
const HIGHEST_LEVEL = 100_000;
const ATTACK = { action: 'attack', weight: 3, race: 'demon', camp: '', levelGap: 0, outcome: 'hit' };

export const settings = settingsOf('progression', {
  race: 'human',
  camp: '',
  plane: '',
  level: 1,
  bought: 0,
  deaths: 2,
  firstLevelUp: -1,
  growth: 20,
  cycles: 100,
  runs: 1000,
  seed: 7,
  actions: [ATTACK, { ...ATTACK, action: 'sprint', weight: 1 }],
});

/** @typedef {typeof ATTACK} Played */

/** The actions, with whatever this ruleset lacks replaced. @param {Api['XpSection']} rules @returns {Played[]} */
function playedActions(rules) {
  const given = settings.now.actions.filter(isObject);
  return (given.length > 0 ? given : [ATTACK]).map((row) => {
    const { action, race, camp, outcome, weight, levelGap } = { ...ATTACK, ...row };
    return {
      action: chosen(action, actions()),
      weight,
      race: chosen(race, racesOf(rules)),
      camp: chosen(camp, campsOf(rules)),
      levelGap,
      outcome: action === 'attack' ? chosen(outcome, outcomes(false)) : 'hit',
    };
  });
}

/** The total XP at which each further level is reached. @param {number} first @param {number} growthPercent */
function levelUps(first, growthPercent) {
  const totals = [];
  for (let cost = first, total = first; totals.length < MOST_LEVEL_UPS && Number.isSafeInteger(total); ) {
    totals.push(total);
    cost *= 1 + growthPercent / 100;
    total += Math.round(cost);
  }
  return totals;
}

/** @param {Api['XpSection']} rules */
export function careerOf(rules) {
  const { camp, plane, level, bought, deaths, firstLevelUp, growth, cycles, runs, seed } = settings.now;
  return {
    actions: playedActions(rules).map(({ action, weight, race, camp: targetCamp, levelGap, outcome }) => ({
      action,
      weight,
      ...(hasTarget(action) && {
        target: { race, camp: targetCamp || undefined, dodged: outcome === 'dodged', dies: outcome === 'dies' },
        levelGap,
      }),
    })),
    camp: chosen(camp, campsOf(rules)) || undefined,
    plane: chosen(plane, planesOf(rules)) || undefined,
    level,
    levelUps: firstLevelUp > 0 ? levelUps(firstLevelUp, growth) : undefined,
    boughtActionPoints: bought,
    deathsPerCycle: deaths / 100,
    cycles,
    runs,
    seed: String(seed),
  };
}

/** @param {Api['XpSection']} rules @param {Played[]} all @param {number} index */
function actionFields(rules, all, index) {
  const played = all[index];
  /** @template {keyof Played} K @param {K} field @returns {Binding<Played[K]>} */
  const bind = (field) => ({
    value: played[field],
    set: (value) => settings.set({ actions: all.map((row) => (row === played ? { ...row, [field]: value } : row)) }),
  });
  const title = `Action ${index + 1}`;
  return html`<fieldset class="played small">
    <legend>${title}</legend>
    <div class="fields">
      ${selectField('Action', bind('action'), actions())} ${numberField(t('Weight', 'Poids'), bind('weight'), 1, 1e6)}
      ${played.action === 'attack' ? selectField(t('Outcome', 'Issue'), bind('outcome'), outcomes(false)) : nothing}
      ${hasTarget(played.action)
        ? html`${selectField(t('Target’s race', 'Race de la cible'), bind('race'), racesOf(rules))}
          ${selectField(t('Target’s camp', 'Camp de la cible'), bind('camp'), campsOf(rules))}
          ${numberField(t('Target’s level gap', 'Écart de la cible'), bind('levelGap'), -HIGHEST_LEVEL, HIGHEST_LEVEL)}`
        : nothing}
    </div>
    ${all.length > 1
      ? button(t('Remove', 'Retirer'), () => settings.set({ actions: all.filter((row) => row !== played) }), {
          name: t(`Remove action ${index + 1}`, `Retirer l’action ${index + 1}`),
        })
      : nothing}
  </fieldset>`;
}

/** @param {Api['XpSection']} rules */
function characterFields(rules) {
  const { camp, plane, firstLevelUp } = settings.now;
  const most = number(MOST_LEVEL_UPS, 9);
  return html`<div class="fields">
      ${numberField(t('Starting level', 'Niveau de départ'), settings.bind('level'), 1, HIGHEST_LEVEL)}
      ${selectField('Camp', { ...settings.bind('camp'), value: chosen(camp, campsOf(rules)) }, campsOf(rules))}
      ${selectField(
        t('Plane', 'Plan'),
        { ...settings.bind('plane'), value: chosen(plane, planesOf(rules)) },
        planesOf(rules),
      )}
      ${numberField(t('Bought AP', 'PA achetés'), settings.bind('bought'), 0, 1000)}
      ${numberField(t('Deaths in 100 cycles', 'Morts en 100 cycles'), settings.bind('deaths'), 0, 10_000)}
      ${numberField(
        t('XP to level up', 'XP pour monter'),
        settings.bind('firstLevelUp'),
        1,
        1e12,
        t('Fixed level', 'Niveau fixe'),
      )}
      ${firstLevelUp > 0
        ? numberField(t('Rise per level (%)', 'Hausse par niveau (%)'), settings.bind('growth'), 0, 1000)
        : nothing}
    </div>
    ${firstLevelUp > 0
      ? html`<p class="note">
          ${t(
            `Each level costs that much more XP than the one before. A career gains ${most} levels at most.`,
            `Chaque niveau coûte d’autant plus d’XP que le précédent. Une carrière gagne ${most} niveaux au plus.`,
          )}
        </p>`
      : nothing}`;
}

/** @param {Api['XpSection']} rules */
export function careerPanel(rules) {
  const all = playedActions(rules);
  return panel(
    t('Career', 'Carrière'),
    // Keyed, so that what was mistyped in a removed action does not pass to the next.
    html`${characterFields(rules)}${keyed(
        all.length,
        all.map((_, index) => actionFields(rules, all, index)),
      )}
      <div class="row">
        ${button(
          t('Add an action', 'Ajouter une action'),
          () => settings.set({ actions: [...all, { ...ATTACK, weight: 1 }] }),
          { disabled: all.length >= MOST_ACTIONS },
        )}
      </div>
      <div class="fields">
        ${numberField('Cycles', settings.bind('cycles'), 1, 100_000)}
        ${numberField(t('Careers played', 'Carrières jouées'), settings.bind('runs'), 1, 1e6)}
        ${numberField(t('Seed', 'Graine'), settings.bind('seed'), 0, 1e9)}
      </div>`,
    {
      note: t(
        'In each cycle the character takes its turn, spends each action point on an action drawn by weight, and may die.',
        'À chaque cycle, le personnage joue son tour, consacre chaque point d’action à une action tirée selon son poids, et peut mourir.',
      ),
    },
  );
}
