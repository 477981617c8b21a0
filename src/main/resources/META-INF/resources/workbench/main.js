import { addressed } from './core/address.js';
import { isKeyRefused } from './core/api.js';
import { valueAt } from './core/documents.js';
import { open, resumeLatestDraft, version, workspace } from './core/draft.js';
import { language, t } from './core/language.js';
import { html, render } from './core/lit.js';
import { drawWith, redraw } from './core/redraw.js';
import { bountiesPage } from './bounties/page.js';
import { experiencePage } from './experience/page.js';
import { header } from './frame/header.js';
import { faultNotice, garbledLinkNotice, invalidFieldNotice, olderVersionNotice } from './frame/notices.js';
import { refusedKeyNotice } from './keys/entry.js';
import { keysPage } from './keys/page.js';
import { levelsPage } from './levels/page.js';
import { lootPage } from './loot/page.js';
import { comparisonNotice } from './parts/comparison.js';
import { among, button, invalidField } from './parts/controls.js';
import { empty } from './parts/layout.js';
import { guarded, problem } from './parts/problems.js';
import { realmsPage } from './realms/page.js';
import { isEditing, rulesetsPage } from './rulesets/page.js';

/** @returns {Record<string, {title: string, draw: (work: Workspace) => unknown}>} */
const pages = () => ({
  experience: { title: t('Experience', 'Expérience'), draw: experiencePage },
  levels: { title: t('Levels', 'Niveaux'), draw: levelsPage },
  loot: { title: t('Loot', 'Butin'), draw: lootPage },
  bounties: { title: t('Bounties', 'Primes'), draw: bountiesPage },
  rulesets: { title: t('Rulesets', 'Règles'), draw: rulesetsPage },
  realms: { title: t('Realms', 'Mondes'), draw: realmsPage },
  keys: { title: t('Keys', 'Clés'), draw: keysPage },
});

/** A page is left out if the rules lack its section. @param {Workspace | undefined} work */
function pagesFor(work) {
  const sections = { experience: 'xp', levels: 'progression', loot: 'loot', bounties: 'bounties' };
  /** @param {string} page */
  const isEmpty = (page) => work && Object.hasOwn(sections, page) && !valueAt(work.edited, [valueAt(sections, [page])]);
  return Object.fromEntries(Object.entries(pages()).filter(([page]) => !isEmpty(page)));
}

/** @param {string} page @param {Workspace | undefined} work */
function content(page, work) {
  if (isKeyRefused) return refusedKeyNotice();
  if (page === 'keys') return keysPage();
  if (page === 'realms') return guarded(realmsPage);
  if (work) {
    return html`${garbledLinkNotice()}${olderVersionNotice(work)}${comparisonNotice(work)}
    ${faultNotice(work, page !== 'rulesets' || !isEditing())}${guarded(() => pages()[page].draw(work))}`;
  }
  return version.failure
    ? html`${problem(version.failure)}
        <div>${button(t('Open the default ruleset', 'Ouvrir les règles par défaut'), () => open('default'))}</div>`
    : empty(t('Loading…', 'Chargement…'));
}

resumeLatestDraft();
drawWith(() => {
  const work = workspace();
  const all = pagesFor(work);
  const current = among(addressed('page'), Object.keys(all));
  const invalid = invalidField();
  document.documentElement.lang = language;
  document.title = `${all[current].title} · Guerdon`;
  // A realm has its own rules, so the menu of rulesets would mislead there.
  const workOnShow = current === 'realms' ? undefined : work;
  render(
    html`${header(all, current, workOnShow)}
      <main>
        <h1 class="unseen">${all[current].title}</h1>
        ${content(current, work)}${invalidFieldNotice(invalid)}
      </main>`,
    document.body,
  );
  // A field's validity is known only once it is drawn.
  if (invalidField() !== invalid) redraw();
});
