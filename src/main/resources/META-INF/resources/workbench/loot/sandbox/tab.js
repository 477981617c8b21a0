import { call, isRefusal, key } from '../../core/api.js';
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { among, asChoices, switcher } from '../../parts/controls.js';
import { empty, panel, sectionMissing, tag } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { withDefaults } from '../defaults.js';
import { settings } from '../items.js';
import { bagPanel } from './bag.js';
import { commandButton, failedCommands, readSetting } from './commands.js';
import { forgePanel } from './forge.js';
import { groundPanel } from './ground.js';
import { killPanel } from './kills.js';
import { pickupPanel } from './pickup.js';
import { keepFresh, read, readOnce } from './reading.js';
import { allSandboxesButton, formParty, newSandboxButton, PARTY, routeOf, sandboxList } from './sandboxes.js';
import { votePanels } from './votes.js';
import { lootListPanel, mailPanel } from './winnings.js';

/**
 * What every panel works on. A command keeps the one that was on show at its click.
 * @typedef {object} Sandbox
 * @property {string} route
 * @property {import('../defaults.js').Rules} rules Those in force in the realm.
 * @property {import('../../core/saved-setting.js').SavedSetting<Api['Party']>} party
 * @property {string[]} members
 * @property {string} character The one who acts.
 * @property {string} characterRoute
 */

/** @param {Sandbox} sandbox */
function panels(sandbox) {
  const votes = votePanels(sandbox);
  return html`<div class="columns">${killPanel(sandbox)}${votes.open}${groundPanel(sandbox)}${votes.ended}</div>
    ${switcher(
      t('Character', 'Personnage'),
      { ...settings.bind('character'), value: sandbox.character },
      asChoices(sandbox.members),
      'tabs',
    )}
    <div class="columns">
      <div class="stack">${lootListPanel(sandbox)}${mailPanel(sandbox)}</div>
      <div class="stack">
        ${bagPanel(sandbox)}${Object.keys(sandbox.rules.qualities).length > 0
          ? forgePanel(sandbox)
          : nothing}${pickupPanel(sandbox)}
      </div>
    </div>`;
}

/** A sandbox that was made through the API may have no party. @param {string} route @param {Api['Rules']} rules @param {Sandbox['rules']} loot */
function withParty(route, rules, loot) {
  const reading = readSetting(`${route}/parties/${PARTY}`);
  if (isRefusal(reading.failure, 'partyNotFound') || reading.answer?.value.members.length === 0)
    return empty(
      html`${t('This sandbox has no party to play with.', 'Ce bac à sable n’a pas de groupe avec lequel jouer.')}
      ${commandButton(t('Add a party of three', 'Ajouter un groupe de trois'), () => formParty(route, rules), {
        subject: route,
      })}`,
    );
  return answered(reading, (party) => {
    const { members } = party.value;
    const character = among(settings.now.character, members);
    const characterRoute = `${route}/characters/${encodeURIComponent(character)}`;
    return panels({ route, rules: loot, party, members, character, characterRoute });
  });
}

/** @param {Api['Realm']} realm */
function play({ id, sandbox, externalBag, rulesetInForce }) {
  // A link could name a live realm, which an admin's key would be allowed to change.
  if (!sandbox)
    return empty(
      t(
        `${id} is a live realm. Only a sandbox can be played here.`,
        `${id} est un monde en service. Seul un bac à sable peut se jouer ici.`,
      ),
    );
  if (externalBag)
    return empty(
      t(
        'The game keeps the bags of this sandbox, so it cannot be played here.',
        'Le jeu tient lui-même les sacs de ce bac à sable, qui ne peut donc pas se jouer ici.',
      ),
    );
  const version = readOnce(`${routeOf(id)} rules`, rulesetInForce, (signal) =>
    call(`rulesets/${rulesetInForce}`, undefined, { signal }),
  );
  return answered(version, ({ rules }) =>
    rules.loot ? withParty(routeOf(id), rules, withDefaults(rules.loot)) : sectionMissing('loot'),
  );
}

/** @param {Workspace} work */
export function sandboxTab(work) {
  const title = t('Sandbox', 'Bac à sable');
  if (!key)
    return panel(
      title,
      empty(
        t(
          "A sandbox is a real realm, so it takes a designer's key. Enter one at the top of the page.",
          'Un bac à sable est un vrai monde : il demande une clé de concepteur. Saisissez-la en haut de la page.',
        ),
      ),
    );
  const chosen = settings.now.realm ? read(routeOf(settings.now.realm)) : undefined;
  const realm = chosen?.answer;
  const content = chosen ? answered(chosen, play) : sandboxList(work);
  keepFresh();
  return html`${panel(title, nothing, {
    note: t(
      'A party in a realm of its own. It plays by the published rules, and not by your draft.',
      'Un groupe dans un monde à part. Il suit les règles publiées, et non votre brouillon.',
    ),
    tools: html`${realm ? tag(`${realm.id} · ${realm.rulesetInForce}`, 'source') : nothing}
    ${chosen ? allSandboxesButton() : nothing}${newSandboxButton(work, !chosen)}`,
  })}
  ${failedCommands()}${content}`;
}
