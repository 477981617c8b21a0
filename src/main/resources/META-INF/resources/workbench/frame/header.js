import { address, addressed, linkWith } from '../core/address.js';
import { allRulesets, versionsOf } from '../core/catalogue.js';
import { touched } from '../core/documents.js';
import { switchTo } from '../core/draft.js';
import { switchLanguage, t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { keyEntry } from '../keys/entry.js';
import { button, followedBy, select } from '../parts/controls.js';
import { tag } from '../parts/layout.js';

/** @param {string} page @param {string} title @param {boolean} current */
function pageLink(page, title, current) {
  const go = followedBy(() => address({ page }, true));
  return html`<a href=${linkWith({ page })} aria-current=${current ? 'page' : nothing} @click=${go}>${title}</a>`;
}

/** The name and the version have a menu each, so that a long name never hides the version. @param {Api['RulesetVersion']} open */
function rulesetPicker(open) {
  const binding = { value: open.ruleset, set: switchTo };
  const rulesets = new Map([...allRulesets(), open].map(({ name, ruleset }) => [name, ruleset]));
  const versions = new Map([...versionsOf(open.name), open].map(({ ruleset, version }) => [ruleset, `@${version}`]));
  return html`${select(
    t('Ruleset', 'Jeu de règles'),
    binding,
    [...rulesets].map(([name, ruleset]) => [ruleset, name]),
  )}${select('Version', binding, [...versions])}`;
}

/** @param {Workspace} work */
function draftBadge(work) {
  const changes = touched(work.draft.overrides).length;
  if (changes === 0) return nothing;
  const words = `${t('Draft', 'Brouillon')} · ${changes}`;
  return button(
    tag(html`<span class="when-wide">${words}</span><span class="when-narrow">✎ ${changes}</span>`, 'gold'),
    () => address({ page: 'rulesets', rulesets: { ...addressed('rulesets'), tab: 'review' } }, true),
    { kind: 'bare', name: words },
  );
}

/** @param {Record<string, {title: string}>} pages @param {string} current @param {Workspace | undefined} work */
export const header = (pages, current, work) =>
  html`<header class="top">
    <span class="brand"><img src="workbench/icon.svg" alt="" /><span class="when-wide">Guerdon</span></span>
    <nav aria-label="Pages">
      ${Object.entries(pages).map(([page, { title }]) => pageLink(page, title, page === current))}
    </nav>
    <div class="row">
      ${work ? html`${rulesetPicker(work.published)}${draftBadge(work)}` : nothing} ${keyEntry()}
      <button type="button" lang=${t('fr', 'en')} aria-label=${t('Français', 'English')} @click=${switchLanguage}>
        <span class="when-wide">${t('Français', 'English')}</span><span class="when-narrow">${t('FR', 'EN')}</span>
      </button>
    </div>
  </header>`;
