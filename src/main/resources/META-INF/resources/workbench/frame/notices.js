// What every page must say about the link, the draft and the fields on show.
import { isGarbled } from '../core/address.js';
import { versionsOf } from '../core/catalogue.js';
import { switchTo } from '../core/draft.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { problem } from '../parts/problems.js';

/** It floats, so that the field being typed in does not move. @param {string} words */
const floatingWarning = (words) => html`<p class="notice warning floating" role="status">${words}</p>`;

/** @param {Workspace} work @param {boolean} showsResults */
export function faultNotice({ faults, checkFailure, choice }, showsResults) {
  if (faults.length === 0 || !showsResults) return problem(checkFailure);
  const count = t(`Faults in the draft: ${faults.length}.`, `Erreurs dans le brouillon : ${faults.length}.`);
  const results = choice.overrides
    ? t('Results are those of its last valid state.', 'Les résultats sont ceux de son dernier état valide.')
    : t(
        `Results are those of ${choice.ruleset}, without the draft.`,
        `Les résultats sont ceux de ${choice.ruleset}, sans le brouillon.`,
      );
  return floatingWarning(`${count} ${results}`);
}

/** @param {string | undefined} label */
export const invalidFieldNotice = (label) =>
  label === undefined
    ? nothing
    : floatingWarning(
        t(
          `Correct “${label}”. Until then nothing can be started, and the results on show do not use it.`,
          `Corrigez « ${label} ». D'ici là, rien ne peut être lancé, et les résultats affichés n'en tiennent pas compte.`,
        ),
      );

export const garbledLinkNotice = () =>
  isGarbled
    ? html`<p class="notice warning" role="alert">
        ${t(
          'This link could not be read, and may have been cut short. You see the published rules.',
          'Ce lien est illisible, peut-être tronqué. Vous voyez les règles publiées.',
        )}
      </p>`
    : nothing;

/** @param {Workspace} work */
export function olderVersionNotice({ published, draft }) {
  const [latest] = versionsOf(published.name);
  return latest?.version > published.version
    ? html`<p class="notice row apart">
        ${t(
          `You are working on ${published.ruleset}, and the latest version is ${latest.ruleset}.`,
          `Vous travaillez sur ${published.ruleset}, et la dernière version est ${latest.ruleset}.`,
        )}
        ${draft.overrides
          ? nothing
          : button(t('Open the latest', 'Ouvrir la dernière'), () => switchTo(latest.ruleset))}
      </p>`
    : nothing;
}
