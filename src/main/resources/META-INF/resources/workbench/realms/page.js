// The page for support and live operations. It follows the rules in force in the realm, and never the draft.
import { key, listAll, Question } from '../core/api.js';
import { currentCaller } from '../core/caller.js';
import { valueAt } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { withDefaults } from '../loot/defaults.js';
import { among, asChoices, button, orNone, switcher } from '../parts/controls.js';
import { asWritten, empty, tag } from '../parts/layout.js';
import { longMenu } from '../parts/long-menu.js';
import { answered, guarded } from '../parts/problems.js';
import { boostsTab } from './boosts/tab.js';
import { charactersTab } from './character/tab.js';
import { commandOutcome } from './commands.js';
import { economyTab } from './economy.js';
import { Lookup, refresh, routeTo } from './lookup.js';
import { goTo, settings } from './place.js';
import { transactionsTab } from './transactions.js';

/** @typedef {Api['Realm'] & {route: string, rules: Api['Rules'], loot: import('../loot/defaults.js').Rules}} OpenRealm */

const VIEWS = { characters: charactersTab, transactions: transactionsTab, economy: economyTab, boosts: boostsTab };

/** @type {Lookup<Api['Realm'][]>} */
const realms = new Lookup();
/** @type {Question<Api['RulesetVersion']>} */
const rulesInForce = new Question();

/** @param {Api['Realm']} realm */
function views(realm) {
  const tabs = {
    characters: t('Characters', 'Personnages'),
    transactions: 'Transactions',
    economy: t('Economy', 'Économie'),
    boosts: t('Boosts', 'Bonus'),
  };
  const tab = among(settings.now.tab, Object.keys(tabs));
  const { answer, failure, pending } = rulesInForce.ask(`rulesets/${realm.rulesetInForce}`);
  const rules = answer?.ruleset === realm.rulesetInForce ? answer.rules : undefined;
  return html`${switcher(
    t('View', 'Vue'),
    { value: tab, set: (next) => goTo({ tab: next }) },
    Object.entries(tabs),
    'tabs',
  )}
  ${answered({ answer: rules, failure, pending }, (known) =>
    guarded(() =>
      valueAt(VIEWS, [tab])({
        ...realm,
        route: routeTo('realms', realm.id),
        rules: known,
        loot: withDefaults(known.loot ?? {}),
      }),
    ),
  )}`;
}

/** A link to a realm that the key cannot use never falls back on another, where the same id is someone else. @param {Api['Realm'][]} usable */
function whyNoRealm(usable) {
  const { realm } = settings.now;
  const words = realm
    ? t(
        `The realm “${realm}” does not exist, or this key cannot use it.`,
        `Le monde « ${realm} » n’existe pas, ou cette clé n’y a pas accès.`,
      )
    : usable.length > 0
      ? t('Choose a realm.', 'Choisissez un monde.')
      : t('This key has no realm yet.', 'Cette clé n’a pas encore de monde.');
  const designersLimit = t(
    'A designer’s key opens only sandboxes.',
    'Une clé de concepteur n’ouvre que les bacs à sable.',
  );
  return empty(`${words} ${currentCaller()?.role === 'designer' ? designersLimit : ''}`);
}

/** @param {Api['Realm'][]} usable @param {Api['Realm'] | undefined} realm */
function realmBar(usable, realm) {
  const choices = asChoices(usable.map(({ id }) => id));
  return html`<div class="row apart bottom">
    <div class="row bottom">
      ${longMenu(
        'realm',
        t('Realm', 'Monde'),
        { value: realm?.id ?? '', set: (id) => goTo({ realm: id, tab: settings.now.tab }) },
        realm ? choices : orNone(choices, '–'),
      )}
      ${realm
        ? html`${realm.sandbox ? tag(t('Sandbox', 'Bac à sable')) : tag(t('Live', 'En service'), 'green')}
          ${tag(asWritten(realm.rulesetInForce), 'source')}`
        : nothing}
    </div>
    ${button(t('Refresh', 'Actualiser'), refresh)}
  </div>`;
}

export function realmsPage() {
  if (!key) {
    return empty(
      t(
        'Looking into a realm takes a key: enter one at the top of the page. An admin can make you a support key on the Keys page. A designer’s key opens only sandboxes.',
        'Consulter un monde demande une clé : saisissez-la en haut de la page. Un administrateur peut vous créer une clé de support sur la page Clés. Une clé de concepteur n’ouvre que les bacs à sable.',
      ),
    );
  }
  const reading = realms.read('realms', (signal) => listAll('realms', signal));
  const usable = reading.answer;
  if (!usable) return html`${answered(reading, () => nothing)}${commandOutcome()}`;
  if (!settings.now.realm && usable.length === 1) settings.set({ realm: usable[0].id });
  const realm = usable.find(({ id }) => id === settings.now.realm);
  return html`<div class="stack realms">
    ${realmBar(usable, realm)}${realm ? views(realm) : whyNoRealm(usable)}${commandOutcome()}
  </div>`;
}
