// Reads a live realm. What is on show is read again after each change, at each move to another view, and on request.
import { placesVisited } from '../core/address.js';
import { call, key, Question, Refused } from '../core/api.js';
import { t } from '../core/language.js';
import { redraw } from '../core/redraw.js';

let revision = 0;

export function refresh() {
  revision++;
  redraw();
}

/** A browser takes an id of one or two dots for a step in the path, and would call another route. @param {string} route @param {string} id */
export function routeTo(route, id) {
  if (id === '.' || id === '..') {
    const detail = t(
      `A browser cannot open the id “${id}”.`,
      `Un navigateur ne peut pas ouvrir l’identifiant « ${id} ».`,
    );
    throw new Refused({ code: 'unaddressable', detail, errors: [] });
  }
  return `${route}/${encodeURIComponent(id)}`;
}

/** Empty values are left out. @param {string} route @param {Record<string, string | number | undefined>} parameters */
export const withQuery = (route, parameters) =>
  `${route}?${Object.entries(parameters)
    .flatMap(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []))
    .join('&')}`;

/** @param {string} route */
const subjectOf = (route) => JSON.stringify([route, key]);

/**
 * An answer stays on show while it is read again, but is never shown for another route or to another key.
 * @template T
 */
export class Lookup {
  /** @type {Question<{subject: string, value: T}>} */
  #question = new Question();

  /** Call it while drawing. @param {string} route @param {(signal: AbortSignal) => Promise<T>} [fetchAnswer] */
  read(route, fetchAnswer = (signal) => call(route, undefined, { signal })) {
    const subject = subjectOf(route);
    const { failure, pending } = this.#question.load([route, revision, placesVisited], async (signal) => ({
      subject,
      value: await fetchAnswer(signal),
    }));
    return { answer: this.lastRead(route).answer, failure: pending ? undefined : failure, pending };
  }

  /** The last answer, marked as pending, without asking again. @param {string} route */
  lastRead(route) {
    const { answer } = this.#question;
    return {
      answer: answer?.subject === subjectOf(route) ? answer.value : undefined,
      failure: undefined,
      pending: true,
    };
  }
}
