import { address, addressed, isGarbled, linkWith } from './core/address.js';
import { key, useKey } from './core/api.js';
import { refsBeside, versionsOf } from './core/catalogue.js';
import { touched } from './core/documents.js';
import { open, resumeLatestDraft, switchTo, version, workspace } from './core/draft.js';
import { language, switchLanguage, t } from './core/language.js';
import { html, nothing, render } from './core/lit.js';
import { drawWith, redraw } from './core/redraw.js';
import { bountiesPage } from './bounties/page.js';
import { experiencePage } from './experience/page.js';
import { lootPage } from './loot/page.js';
import { among, asChoices, button, invalidField, select } from './parts/controls.js';
import { empty, tag } from './parts/layout.js';
import { problem } from './parts/problems.js';
import { rulesetsPage } from './rulesets/page.js';

/** @returns {Record<string, {title: string, draw: (work: Workspace) => unknown}>} */
const pages = () => ({
  experience: { title: t('Experience', 'Expérience'), draw: experiencePage },
  loot: { title: t('Loot', 'Butin'), draw: lootPage },
  bounties: { title: t('Bounties', 'Primes'), draw: bountiesPage },
  rulesets: { title: t('Rulesets', 'Règles'), draw: rulesetsPage },
});

/** @param {string} page @param {string} title @param {boolean} current */
function pageLink(page, title, current) {
  /** @param {MouseEvent} click */
  const go = (click) => {
    if (!click.ctrlKey && !click.metaKey) {
      click.preventDefault();
      address({ page }, true);
    }
  };
  return html`<a href=${linkWith({ page })} aria-current=${current ? 'page' : nothing} @click=${go}>${title}</a>`;
}

function keyForm() {
  /** @param {Event} event */
  const entered = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    useKey(String(new FormData(form).get('key')).trim());
    form.reset();
    form.hidePopover();
  };
  return html`<button type="button" popovertarget="key-form">
      ${key ? t('Key in use', 'Clé active') : t('Key', 'Clé')}
    </button>
    <form id="key-form" class="panel" popover @submit=${entered}>
      <label class="field"
        ><span>${t('API key', "Clé d'API")}</span
        ><input name="key" type="password" autocomplete="off" pattern="[ -~]*" autofocus
      /></label>
      <p class="note">
        ${t(
          "A designer's key lets you publish and use sandboxes. It stays in this tab. Leave it empty to stop using one.",
          'Une clé de concepteur permet de publier et d’utiliser les bacs à sable. Elle reste dans cet onglet. Laissez vide pour ne plus en utiliser.',
        )}
      </p>
      <button class="primary">${t('Use this key', 'Utiliser cette clé')}</button>
    </form>`;
}

/** @param {Workspace} work */
function rulesetPicker(work) {
  const changes = touched(work.draft.overrides).length;
  return html`${select(
    t('Ruleset', 'Jeu de règles'),
    { value: work.published.ruleset, set: switchTo },
    asChoices(refsBeside(work.published)),
  )}
  ${changes > 0
    ? button(
        tag(`${t('Draft', 'Brouillon')} · ${changes}`, 'gold'),
        () => address({ page: 'rulesets', rulesets: { ...addressed('rulesets'), tab: 'review' } }, true),
        { kind: 'bare' },
      )
    : nothing}`;
}

/** @param {Workspace} work */
const faultNotice = ({ faults, checkFailure }) =>
  faults.length === 0
    ? problem(checkFailure)
    : html`<p class="notice warning floating" role="status">
        ${t(
          `Faults in the draft: ${faults.length}. Results are those of its last valid state.`,
          `Erreurs dans le brouillon : ${faults.length}. Les résultats sont ceux de son dernier état valide.`,
        )}
      </p>`;

/** @param {string | undefined} label */
const invalidFieldNotice = (label) =>
  label === undefined
    ? nothing
    : html`<p class="notice warning floating" role="status">
        ${t(
          `Correct “${label}”. Until then nothing can be started, and the results on show do not use it.`,
          `Corrigez « ${label} ». D'ici là, rien ne peut être lancé, et les résultats affichés n'en tiennent pas compte.`,
        )}
      </p>`;

/** @param {Workspace} work */
function viewNotices({ published }) {
  const [latest] = versionsOf(published.name);
  return html`${isGarbled
    ? html`<p class="notice warning" role="alert">
        ${t(
          'This link could not be read, and may have been cut short. You see the published rules.',
          'Ce lien est illisible, peut-être tronqué. Vous voyez les règles publiées.',
        )}
      </p>`
    : nothing}
  ${latest?.version > published.version
    ? html`<p class="notice">
        ${t(
          `You are working on ${published.ruleset}, and the latest version is ${latest.ruleset}.`,
          `Vous travaillez sur ${published.ruleset}, et la dernière version est ${latest.ruleset}.`,
        )}
      </p>`
    : nothing}`;
}

/**
 * A link can hold invalid state, so a page that fails to draw shows the error and a link to start afresh.
 * @param {() => unknown} draw
 */
function guarded(draw) {
  try {
    return draw();
  } catch (failure) {
    return html`${problem(failure)}<a href="./">${t('Start afresh', 'Repartir de zéro')}</a>`;
  }
}

/** @param {Workspace | undefined} work @param {(work: Workspace) => unknown} draw */
function content(work, draw) {
  if (work) return html`${viewNotices(work)}${faultNotice(work)}${guarded(() => draw(work))}`;
  return version.failure
    ? html`${problem(version.failure)}
        <div>${button(t('Open the default ruleset', 'Ouvrir les règles par défaut'), () => open('default'))}</div>`
    : empty(t('Loading…', 'Chargement…'));
}

resumeLatestDraft();
drawWith(() => {
  const all = pages();
  const current = among(addressed('page'), Object.keys(all));
  const work = workspace();
  const invalid = invalidField();
  document.documentElement.lang = language;
  document.title = `${all[current].title} · Guerdon`;
  render(
    html`<header class="top">
        <span class="brand"><img src="workbench/icon.svg" alt="" />Guerdon</span>
        <nav aria-label="Pages">
          ${Object.entries(all).map(([page, { title }]) => pageLink(page, title, page === current))}
        </nav>
        <div class="row">
          ${work ? rulesetPicker(work) : nothing} ${keyForm()}
          <button type="button" lang=${t('fr', 'en')} @click=${switchLanguage}>${t('Français', 'English')}</button>
        </div>
      </header>
      <main>
        <h1 class="unseen">${all[current].title}</h1>
        ${content(work, all[current].draw)}${invalidFieldNotice(invalid)}
      </main>`,
    document.body,
  );
  // A field's validity is known only once it is drawn.
  if (invalidField() !== invalid) redraw();
});
