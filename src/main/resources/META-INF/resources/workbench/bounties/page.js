import { Question } from '../core/api.js';
import { valueAt } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, live, nothing } from '../core/lit.js';
import { sourceOf } from '../parts/comparison.js';
import { button, inputOf, numberField, orNone, selectField, switcher } from '../parts/controls.js';
import { empty, panel, sectionMissing, tag } from '../parts/layout.js';
import { answered, problem } from '../parts/problems.js';
import { flagList } from './flag-list.js';
import { chosenDeadline } from './flags.js';
import { manyRunsPanel } from './many-runs.js';
import { kingdomMap } from './map.js';
import { nameOf } from './names.js';
import { promptBox } from './orders.js';
import { bountyPanel } from './panel.js';
import { aimLine, stopAskingForTile, tileRequest } from './pointing.js';
import { rewardSearchPanel } from './reward-search.js';
import { frameNumber, isPlaying, pause, play, replay, sceneOf, scrub } from './run.js';
import { edits, restoreAll, settings, switchWorld } from './settings.js';
import { flagTypes, gold } from './words.js';
import { worldEditor } from './world-editor.js';
import { MOST } from './world.js';

/** @typedef {import('./run.js').Scene} Scene */

/** @type {Question<Api['WorldPresets']>} */
const presets = new Question();

/** @param {string[]} worlds @param {Api['BountySection']} rules */
function toolbar(worlds, rules) {
  /** @param {string} preset */
  const chooseWorld = (preset) => {
    pause();
    switchWorld(preset);
  };
  /** @param {string} tool */
  const chooseTool = (tool) => {
    stopAskingForTile();
    settings.set({ tool });
  };
  return html`<div class="fields four">
      ${selectField(
        t('World', 'Monde'),
        { value: settings.now.preset, set: chooseWorld },
        worlds.map((name) => [name, nameOf(name)]),
      )}
      ${numberField(t('Seed', 'Graine'), settings.bind('seed'), 0, 1e9)}
      ${numberField(t('Reward', 'Récompense'), settings.bind('reward'), 1, MOST.gold, t('Default', 'Par défaut'))}
      ${selectField(
        t('Deadline', 'Délai'),
        { ...settings.bind('deadline'), value: chosenDeadline(rules) },
        orNone(rules.deadlineMinutes.map((minutes) => [String(minutes), `${minutes} min`])),
      )}
    </div>
    ${switcher(t('Flag to place', 'Drapeau à poser'), { value: settings.now.tool, set: chooseTool }, [
      ['', t('Inspect', 'Examiner')],
      ...Object.entries(flagTypes()),
    ])}`;
}

/** @param {Scene} scene */
function player({ film, frame }) {
  const last = film.frames.length - 1;
  return html`<div class="row player">
    ${button(isPlaying() ? 'Pause' : t('Play', 'Lecture'), isPlaying() ? pause : play, { kind: 'primary' })}
    <input
      type="range"
      aria-label=${t('Time', 'Temps')}
      aria-valuetext="tick ${frame.tick}"
      max=${last}
      .value=${live(String(frameNumber(film)))}
      @input=${(/** @type {Event} */ event) => scrub(film.frames[inputOf(event).valueAsNumber].tick)}
      @change=${pause}
    />
    <span class="clock">tick ${frame.tick} / ${film.frames[last].tick}</span>
  </div>`;
}

/** @param {Scene | undefined} scene */
function stage(scene) {
  if (scene) {
    return html`<div class="stage">
        ${tileRequest(scene)}
        <div class="scroll">${kingdomMap(scene)}</div>
      </div>
      ${player(scene)}
      <div id="aim" class="note" role="status">${aimLine(scene)}</div>`;
  }
  if (replay.pending) return empty(t('Working…', 'Calcul…'));
  return html`${problem(replay.failure)}
  ${edits() && html`<div>${button(t('Start over', 'Recommencer'), restoreAll)}</div>`}`;
}

/** @param {Workspace} work @param {Api['BountySection']} rules @param {Api['WorldPresets']['presets']} worlds */
function kingdom(work, rules, worlds) {
  const preset = valueAt(worlds, [settings.now.preset]);
  if (!preset) {
    return html`${empty(
        t('This link names a world that does not exist.', "Ce lien désigne un monde qui n'existe pas."),
      )}
      <div>${button(t('Start over', 'Recommencer'), () => switchWorld('frontier'))}</div>`;
  }
  const plan = { work, rules, world: { ...preset, ...edits() } };
  const scene = sceneOf(plan);
  return html`<div class="kingdom">
      ${panel(t('Kingdom', 'Royaume'), html`${toolbar(Object.keys(worlds), rules)}${stage(scene)}`, {
        tools:
          scene &&
          html`${tag(`${t('Treasury', 'Trésor :')} ${scene.isCurrent ? gold(scene.frame.treasury) : '…'}`, 'gold')}
          ${tag(sourceOf(scene.film), 'source')}`,
      })}
      <div class="stack flags">${flagList(plan.world, scene)}${bountyPanel(plan, scene)}</div>
      ${worldEditor(plan, scene)}
    </div>
    ${scene && plan.world.flags?.length ? html`${manyRunsPanel(plan)}${rewardSearchPanel(plan)}` : nothing}
    ${promptBox(scene)}`;
}

/** @param {Workspace} work */
export function bountiesPage(work) {
  const rules = work.rules.bounties;
  if (!rules) return sectionMissing('bounties');
  return answered(presets.ask('simulate/kingdom/presets'), (all) => kingdom(work, rules, all.presets));
}
