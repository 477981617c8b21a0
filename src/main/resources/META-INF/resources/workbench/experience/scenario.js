import { settingsOf } from '../core/address.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { among, asChoices, checkbox, numberField, orNone, selectField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';

const MAX_LEVEL = 1_000_000;

export const settings = settingsOf('experience', {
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

/** @param {Api['XpSection']} rules */
const planesOf = (rules) => [...new Set(Object.values(rules.camps).map((camp) => camp.homePlane))];

/** The settings, with any race, camp or plane that this ruleset lacks replaced. @param {Api['XpSection']} rules */
function fitted(rules) {
  const given = settings.now;
  const [races, camps] = [Object.keys(rules.races), Object.keys(rules.camps)];
  return {
    ...given,
    plane: among(given.plane, planesOf(rules), ''),
    race: among(given.race, races),
    targetRace: among(given.targetRace, races),
    camp: among(given.camp, camps, ''),
    targetCamp: among(given.targetCamp, camps, ''),
    hasTarget: given.action === 'attack' || given.action === 'heal',
    outcome: given.action === 'attack' && !(given.inert && given.outcome === 'dodged') ? given.outcome : 'hit',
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
  /** @param {'plane' | 'race' | 'camp' | 'targetRace' | 'targetCamp' | 'outcome'} field */
  const bind = (field) => ({ ...settings.bind(field), value: now[field] });
  const races = asChoices(Object.keys(rules.races));
  const camps = orNone(asChoices(Object.keys(rules.camps)));
  const actions = {
    attack: t('Attack', 'Attaquer'),
    heal: t('Heal', 'Soigner'),
    sprint: t('Sprint', 'Sprinter'),
    turn: t('Turn', 'Tour'),
    move: t('Move', 'Se déplacer'),
    allocateDice: t('Allocate dice', 'Répartir ses dés'),
  };
  const outcomes = now.inert
    ? { hit: t('Hit', 'Touchée'), dies: t('Destroyed', 'Détruite') }
    : { hit: t('Hit', 'Touchée'), dodged: t('Dodges', 'Esquive'), dies: t('Dies', 'Meurt') };
  const living = () =>
    html`${numberField(t('Level', 'Niveau'), settings.bind('targetLevel'), 1, MAX_LEVEL)}
    ${selectField('Race', bind('targetRace'), races)} ${selectField('Camp', bind('targetCamp'), camps)}
    ${numberField(t('Coins', 'Pièces'), settings.bind('coins'), 0, 1e12)}`;
  return panel(
    t('Scenario', 'Scénario'),
    html`<div class="fields">
        ${selectField('Action', settings.bind('action'), Object.entries(actions))}
        ${selectField(t('Plane', 'Plan'), bind('plane'), orNone(asChoices(planesOf(rules)), t('Neutral', 'Neutre')))}
        ${now.action === 'attack'
          ? selectField(t('Outcome', 'Issue'), bind('outcome'), Object.entries(outcomes))
          : nothing}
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
