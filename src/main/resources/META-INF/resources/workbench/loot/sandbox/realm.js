// The sandbox realm: its commands, and lists that are read again after each.
import { Action, call, Question } from '../../core/api.js';
import { redraw } from '../../core/redraw.js';
import { settings } from '../items.js';

const POLL_MS = 2000;

export const CHARACTERS = ['ada', 'bo', 'cy'];
export const PARTY = 'party';
export const acting = new Action();

let revision = 0;
let queue = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let poll;

/** @param {string} path */
const inRealm = (path, realm = settings.now.realm) => `realms/${encodeURIComponent(realm)}${path}`;

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {string} path @param {unknown} body */
export const post = (path, body) => call(inRealm(path), body, { headers: { 'Idempotency-Key': randomId() } });

/** @param {string} path @param {unknown} body */
export const put = (path, body, realm = settings.now.realm) => call(inRealm(path, realm), body, { method: 'PUT' });

/** Commands wait their turn, so that a quick second click is not lost. @param {() => Promise<unknown>} work */
export const act = (work) => (queue = queue.then(() => acting.run(() => work().finally(() => revision++))));

/** Polls, since votes and forge orders finish on timers. Each draw of the sandbox schedules the next poll. */
export function keepPolling() {
  poll ??= setTimeout(() => {
    poll = undefined;
    if (!document.hidden) revision++;
    redraw();
  }, POLL_MS);
}

/** @type {Map<string, Question<any>>} */
const lists = new Map();

/** @param {string} name @param {string} path @returns {{answer?: any, failure: unknown, pending: boolean}} */
export function read(name, path) {
  const question = lists.get(name) ?? new Question();
  lists.set(name, question);
  const { answer, failure, pending } = question.ask(inRealm(path), undefined, revision);
  return { answer, failure, pending: pending && answer === undefined };
}
