import { html } from '../core/lit.js';

/** Opens something by its exact id. A pasted id often brings spaces with it. @param {string} label @param {string} verb @param {(id: string) => unknown} open */
export function idForm(label, verb, open) {
  /** @param {Event} event */
  const submitted = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    open(String(new FormData(form).get('wanted')).trim());
    form.reset();
  };
  return html`<form class="row bottom" @submit=${submitted}>
    <label class="field"
      ><span>${label}</span><input name="wanted" required pattern=".*\\S.*" autocomplete="off" spellcheck="false"
    /></label>
    <button>${verb}</button>
  </form>`;
}
