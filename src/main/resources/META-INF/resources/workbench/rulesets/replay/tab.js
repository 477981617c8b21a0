// What a realm's recent awards and kills would have paid under the open draft.
import { settingsOf } from '../../core/address.js';
import { key, listAll, Question } from '../../core/api.js';
import { same } from '../../core/documents.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { redraw } from '../../core/redraw.js';
import { sourceOf } from '../../parts/comparison.js';
import { button, invalidField, numberField, orNone, selectField, textField } from '../../parts/controls.js';
import { empty, panel, tag } from '../../parts/layout.js';
import { answered, problem } from '../../parts/problems.js';
import { awardsPanel, killsPanel, trackAwardsPanel } from './results.js';

const MOST_REPLAYED = 100_000;
const EXAMPLES = 10;

const settings = settingsOf('replay', { realm: '', latest: 1000 });

/** @type {Question<Api['Realm'][]>} */
const realms = new Question();
/** Each press of the button makes a new one, so that no earlier result stays on show. @type {{request: object, replay: Question<Api['RealmReplay']>} | undefined} */
let started;

/** A designer may replay a live realm, but is not told its id, so it can be typed too. @param {Api['Realm'][]} known */
function realmFields(known) {
  const { realm } = settings.now;
  const isListed = known.some(({ id }) => id === realm);
  return html`${selectField(
    t('Realm', 'Monde'),
    { ...settings.bind('realm'), value: isListed ? realm : '' },
    orNone(
      known.map(({ id, sandbox }) => [id, sandbox ? `${id} (${t('sandbox', 'bac à sable')})` : id]),
      t('Another: type its id', 'Un autre : saisir son identifiant'),
    ),
  )}
  ${textField(t('Realm’s id', 'Identifiant du monde'), settings.bind('realm'))}`;
}

/** @param {Workspace} work @param {Api['Realm'] | undefined} realm */
const otherRulesNotice = ({ published }, realm) =>
  realm && realm.rulesetInForce !== published.ruleset
    ? html`<p class="notice">
        ${t(
          `This realm plays by ${realm.rulesetInForce}, so the replay also shows how ${published.ruleset} differs from it.`,
          `Ce monde suit ${realm.rulesetInForce} : le résultat montre donc aussi ce qui en distingue ${published.ruleset}.`,
        )}
      </p>`
    : nothing;

/** @param {Workspace} work */
export function replayTab(work) {
  const title = t('Replay a realm', 'Rejouer un monde');
  if (!key)
    return panel(
      title,
      empty(
        t(
          'A replay reads a realm’s events, so it takes a designer’s key. Enter one at the top of the page.',
          'Rejouer un monde lit ses événements, ce qui demande une clé de concepteur. Saisissez-la en haut de la page.',
        ),
      ),
    );
  const { realm, latest } = settings.now;
  const known = realms.load('all', (signal) => listAll('realms', signal)).answer ?? [];
  const request = { ...work.choice, realm, latest, limit: EXAMPLES };
  if (!same(request, started?.request)) started = undefined;
  const replay = started?.replay.ask('simulate/realm-replay', request);
  const start = () => {
    started = { request, replay: new Question() };
    redraw();
  };
  return html`${panel(
    title,
    html`<div class="fields">
        ${realmFields(known)}
        ${numberField(
          t('Latest awards and kills', 'Derniers gains et victoires'),
          settings.bind('latest'),
          1,
          MOST_REPLAYED,
        )}
      </div>
      ${problem(realms.failure)}${otherRulesNotice(
        work,
        known.find(({ id }) => id === realm),
      )}
      <div class="row">
        ${button(t('Replay', 'Rejouer'), start, {
          kind: 'primary',
          disabled: !realm || !work.settled || replay?.pending || Boolean(invalidField()),
        })}
      </div>`,
    {
      note: t(
        'Works out what its latest XP awards and kills would have paid under these rules. Nobody is paid, and nothing changes.',
        'Calcule ce que ses derniers gains d’XP et victoires auraient rapporté avec ces règles. Personne n’est payé, et rien ne change.',
      ),
      tools: tag(sourceOf({ ruleset: work.choice.ruleset, draft: Boolean(work.choice.overrides) }), 'source'),
    },
  )}
  ${replay
    ? answered(
        replay,
        (answer) =>
          html`${work.rules.xp || !answer.trackAwards ? awardsPanel(answer) : nothing}${trackAwardsPanel(
            work,
            answer,
          )}${killsPanel(work, answer)}`,
      )
    : nothing}`;
}
