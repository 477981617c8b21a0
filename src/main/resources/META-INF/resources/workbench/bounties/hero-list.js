// Every hero of the world, with its state at the tick on show and what it thinks of the selected flag.
import { inWords, number, percent, signed, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { tag } from '../parts/layout.js';
import { follow, followingWords } from './hints.js';
import { nameOf } from './names.js';
import { framesSoFar } from './run.js';
import { counted, givingUpWords, hintWords, orderWords, refusalWords, termWords } from './words.js';
import { showInEditor } from './world-editor.js';
import { PLAIN_HERO } from './world.js';

/** @typedef {import('./run.js').Scene} Scene */

/** @param {Api['HeroJudgement']} why */
function reasoning({ score, terms, odds, oddsNeeded = 0 }) {
  const parts = Object.entries(terms)
    .filter(([, value]) => value !== 0)
    .map(([term, value]) => `${termWords(term)} ${signed(Number(value.toFixed(2)))}`);
  return html`<p class="note">
      ${t('Score', 'Note')} <b>${number(Number(score.toFixed(2)))}</b> = ${parts.join(t(', ', ' ; '))}
    </p>
    ${odds === undefined
      ? nothing
      : html`<p class="note">
          ${t(
            `Odds now ${percent(odds)}, wants ${percent(oddsNeeded)}`,
            `Chances actuelles : ${percent(odds)}, il en veut ${percent(oddsNeeded)}`,
          )}
        </p>`}`;
}

/** @param {Scene} scene @param {Api['BountyPanel']} bounty @param {string} hero @param {Api['HeroHint'][]} hints */
const hintRows = (scene, bounty, hero, hints) =>
  hints.map(
    (hint, place) =>
      html`<p class="hint small">
        <span>${place === 0 ? t('Would go with', 'Irait avec') : t('Or with', 'Ou avec')} ${hintWords(hint)}.</span>
        ${button(followingWords(hint), () => follow(scene, bounty, hero, hint))}
      </p>`,
  );

/** A hero takes only its best bounty, so another flag may win it. @param {string} hero @param {Api['HeroJudgement']} why @param {Api['InspectedFlag'][]} flags */
function verdict(hero, why, flags) {
  if (!why.accepts) return tag(why.refusals.map(refusalWords).join(', '));
  const scoreOf = (/** @type {Api['InspectedFlag']} */ { panel }) =>
    panel.heroes?.[hero]?.accepts ? panel.heroes[hero].score : -Infinity;
  const [best] = flags.filter((flag) => scoreOf(flag) > why.score).sort((one, other) => scoreOf(other) - scoreOf(one));
  const rival = best && Number(best.panel.id) + 1;
  return rival
    ? tag(t(`would take it, but prefers flag ${rival}`, `la prendrait, mais préfère le drapeau ${rival}`))
    : tag(t('would take it', 'la prendrait'), 'green');
}

/** @param {Scene} scene @param {string} bounty @param {string} hero */
function givingUp(scene, bounty, hero) {
  const left = framesSoFar(scene)
    .flatMap((frame) => frame.decisions)
    .findLast((made) => made.hero === hero && made.bounty === bounty && made.decision in givingUpWords());
  const why = left && inWords(givingUpWords(), left.decision);
  return left
    ? html`<p class="note">
        ${t(`Gave it up at tick ${left.tick}: ${why}.`, `Y a renoncé au tick ${left.tick} : ${why}.`)}
      </p>`
    : nothing;
}

/**
 * `rank` orders the list: holders, free heroes, busy ones, guards and those yet to come, the dead.
 * @param {Scene} scene @param {number} index @param {Api['SimulatedHero']} hero @param {Api['InspectedFlag'][]} flags
 * @returns {{rank: number, state: unknown, details?: unknown}}
 */
function stance(scene, index, { id, guard, level = PLAIN_HERO.level, arrivalTick = 0 }, flags) {
  const bounty = String(index);
  const now = scene.frame.heroes.find((other) => other.id === id);
  if (arrivalTick > scene.frame.tick) {
    return { rank: 3, state: tag(t(`arrives at tick ${arrivalTick}`, `arrive au tick ${arrivalTick}`)) };
  }
  if (!now) return { rank: 4, state: tag(t('dead', 'mort'), 'red') };
  if (scene.world.flags?.[index].type === 'warning' && scene.frame.flags.some((flag) => flag.bounty === bounty)) {
    return level < scene.rules.types.warning.belowLevel
      ? { rank: 0, state: tag(t('keeps out', "se tient à l'écart"), 'gold') }
      : { rank: 1, state: tag(t('may enter', 'peut entrer')) };
  }
  const inspected = flags.find(({ panel }) => panel.id === bounty);
  const held = scene.frame.flags.find(({ holders }) => holders.includes(id));
  if (held?.bounty === bounty) {
    const why = inspected?.holders?.[id];
    return { rank: 0, state: tag(orderWords(now.order ?? 'goTo'), 'gold'), details: why && reasoning(why) };
  }
  if (held) {
    const other = Number(held.bounty) + 1;
    return { rank: 2, state: tag(t(`busy with flag ${other}`, `occupé au drapeau ${other}`)) };
  }
  if (guard) return { rank: 3, state: tag(refusalWords('guard')) };
  const why = inspected?.panel.heroes?.[id];
  const doing = now.order && tag(orderWords(now.order));
  if (!why) return { rank: 1, state: doing || tag(t('free', 'libre')) };
  return {
    rank: 1,
    state: html`${verdict(id, why, flags)} ${doing}`,
    details: html`${reasoning(why)}${hintRows(scene, inspected.panel, id, why.hints)}`,
  };
}

/** @param {Scene} scene @param {Api['SimulatedHero']} hero */
function condition({ frame }, { id, level = PLAIN_HERO.level }) {
  const now = frame.heroes.find((other) => other.id === id);
  const facts = [
    `${t('level', 'niveau')} ${number(level)}`,
    now && now.healthPercent < 100 && `${t('health', 'santé')} ${percent(now.healthPercent / 100)}`,
    now?.potions && counted(now.potions, 'potion', 'potions'),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** @param {Scene} scene @param {number} index @param {Api['InspectedFlag'][]} flags Empty while there is no inspection. */
export function heroList(scene, index, flags) {
  const entries = (scene.world.heroes ?? [])
    .map((hero) => ({ hero, ...stance(scene, index, hero, flags) }))
    .sort((one, other) => one.rank - other.rank)
    .map(
      ({ hero, state, details }) =>
        html`<li class="entry">
          <div class="row apart">
            <span>
              ${button(nameOf(hero.id), () => showInEditor(hero.id), { kind: 'link' })}
              <span class="note">${condition(scene, hero)}</span>
            </span>
            <span>${state}</span>
          </div>
          ${givingUp(scene, String(index), hero.id)}${details}
        </li>`,
    );
  return html`<ul class="list heroes" aria-label=${t('Heroes', 'Héros')}>
    ${entries}
  </ul>`;
}
