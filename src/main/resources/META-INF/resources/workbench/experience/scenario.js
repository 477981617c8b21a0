import { settingsOf } from '../core/address.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { checkbox, numberField, selectField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { actions, campsOf, chosen, hasTarget, outcomes, planesOf, racesOf } from './choices.js';

const MAX_LEVEL = 1_000_000;

export const settings = settingsOf('experience', {
  tab: 'action',
  table: '',
  action: 'attack',
  plane: 'earth',
  level: 3,
  race: 'human',
  camp: 'humans',
  points: 2,
  targetLevel: 5,
  targetRace: 'angel',
  targetCamp: 'angels',
  coins: 40,
  outcome: 'hit',
  inert: false,
});

/** The settings, with any race, camp or plane that this ruleset lacks replaced. @param {Api['XpSection']} rules */
function fitted(rules) {
  const given = settings.now;
  const action = chosen(given.action, actions());
  return {
    ...given,
    action,
    plane: chosen(given.plane, planesOf(rules)),
    race: chosen(given.race, racesOf(rules)),
    targetRace: chosen(given.targetRace, racesOf(rules)),
    camp: chosen(given.camp, campsOf(rules)),
    targetCamp: chosen(given.targetCamp, campsOf(rules)),
    hasTarget: hasTarget(action),
    outcome: action === 'attack' ? chosen(given.outcome, outcomes(given.inert)) : 'hit',
  };
}

/** @param {Api['XpSection']} rules @returns {Api['XpScenario']} */
export function scenarioOf(rules) {
  const now = fitted(rules);
  const dies = now.outcome === 'dies';
  const living = {
    level: now.targetLevel,
    race: now.targetRace,
    camp: now.targetCamp || undefined,
    coins: now.coins,
    dodged: now.outcome === 'dodged',
    dies,
  };
  return {
    action: /** @type {Api['XpAction']} */ (now.action),
    plane: now.plane || undefined,
    actor: {
      level: now.level,
      race: now.race,
      camp: now.camp || undefined,
      maxActionPoints: now.points < 0 ? undefined : now.points,
    },
    target: now.hasTarget ? (now.inert ? { inert: true, dies } : living) : undefined,
  };
}

/** @param {Api['XpSection']} rules */
export function scenarioPanel(rules) {
  const now = fitted(rules);
  /** @param {'action' | 'plane' | 'race' | 'camp' | 'targetRace' | 'targetCamp' | 'outcome'} field */
  const bind = (field) => ({ ...settings.bind(field), value: now[field] });
  const [races, camps] = [racesOf(rules), campsOf(rules)];
  const living = () =>
    html`${numberField(t('Level', 'Niveau'), settings.bind('targetLevel'), 1, MAX_LEVEL)}
    ${selectField('Race', bind('targetRace'), races)} ${selectField('Camp', bind('targetCamp'), camps)}
    ${numberField(t('Coins', 'Pièces'), settings.bind('coins'), 0, 1e12)}`;
  return panel(
    t('Scenario', 'Scénario'),
    html`<div class="fields">
        ${selectField('Action', bind('action'), actions())}
        ${selectField(t('Plane', 'Plan'), bind('plane'), planesOf(rules))}
        ${now.action === 'attack' ? selectField(t('Outcome', 'Issue'), bind('outcome'), outcomes(now.inert)) : nothing}
      </div>
      <fieldset>
        <legend>${t('Actor', 'Acteur')}</legend>
        <div class="fields four">
          ${numberField(t('Level', 'Niveau'), settings.bind('level'), 1, MAX_LEVEL)}
          ${selectField('Race', bind('race'), races)} ${selectField('Camp', bind('camp'), camps)}
          ${numberField(t('Max AP', 'PA max'), settings.bind('points'), 0, 1000, t('At birth', 'Naissance'))}
        </div>
      </fieldset>
      ${now.hasTarget
        ? html`<fieldset>
            <legend>${t('Target', 'Cible')}</legend>
            <div class="fields four">${now.inert ? nothing : living()}</div>
            ${checkbox(t('It is an object', "C'est un objet"), settings.bind('inert'))}
          </fieldset>`
        : nothing}`,
    { kind: 'scenario' },
  );
}
