import { language } from './language.js';
import { redraw } from './redraw.js';
import { recall, remember } from './storage.js';

const TYPING_PAUSE_MS = 80;
const RATE_LIMITED_TRIES = 5;

/** The API key. It is kept for this tab only, and never goes into a link. @type {string} */
export let key = recall('sessionStorage', 'key') ?? '';

/** Whether the key has stopped working since it was entered. */
export let isKeyRefused = false;

/** Incremented to make every `Question` fetch its answer again. */
let generation = 0;

/** @param {string} newKey */
export function useKey(newKey) {
  key = newKey;
  isKeyRefused = false;
  remember('sessionStorage', 'key', key);
  redraw();
}

export function askAgain() {
  generation++;
  redraw();
}

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Refused extends Error {
  /** What "Try again" does. Unless the request's owner sets it, every question is asked again. @type {() => unknown} */
  retry = askAgain;

  /** @param {Pick<Api['Problem'], 'code' | 'detail' | 'summary' | 'errors'>} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** @param {unknown} failure @param {() => unknown} retry */
export const retriedBy = (failure, retry) => (failure instanceof Refused ? Object.assign(failure, { retry }) : failure);

/** @param {unknown} failure @param {string} code */
export const isRefusal = (failure, code) => failure instanceof Refused && failure.problem.code === code;

/** A connection that failed or was cut. An abort is passed on as it is. @param {AbortSignal} [signal] */
const asUnreachable = (signal) => (/** @type {unknown} */ failure) => {
  throw signal?.aborted ? failure : new Refused({ code: 'unreachable', detail: '', errors: [] });
};

/** @typedef {{method?: string, headers?: Record<string, string>, signal?: AbortSignal}} Options */

/**
 * Retries after a 429, which a long simulation can run into. That is safe, as a rate-limited request has no effect.
 * @param {string} url @param {RequestInit} request
 */
async function fetchWithinLimit(url, request) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, request);
    if (response.status !== 429 || tries === RATE_LIMITED_TRIES) return response;
    await new Promise((resume) => setTimeout(resume, 1000 * (Number(response.headers.get('Retry-After')) || 1)));
  }
}

/** @param {string} route @param {unknown} [body] A file goes as it is. @param {Options} options */
export async function send(route, body, { method = body === undefined ? 'GET' : 'POST', headers, signal } = {}) {
  const isFile = body instanceof Blob;
  const authorization = headers?.Authorization ?? (key && `Bearer ${key}`);
  const response = await fetchWithinLimit(`v1/${route}`, {
    method,
    signal,
    body: isFile ? body : JSON.stringify(body),
    headers: {
      'Accept-Language': language,
      ...(body !== undefined && { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' }),
      ...(authorization && { Authorization: authorization }),
      ...headers,
    },
  }).catch(asUnreachable(signal));
  if (response.ok) return response;
  const isProblem = response.headers.get('Content-Type')?.startsWith('application/problem+json');
  const problem = isProblem
    ? await response.json().catch(asUnreachable(signal))
    : { code: 'unreachable', detail: `HTTP ${response.status}`, errors: [] };
  if (problem.code === 'invalidKey' && authorization === `Bearer ${key}`) {
    isKeyRefused = true;
    redraw();
  }
  throw new Refused(problem);
}

/** @param {string} route @param {unknown} [body] @param {Options} [options] @returns {Promise<any>} */
export const call = async (route, body, options) =>
  (await send(route, body, options)).json().catch(asUnreachable(options?.signal));

/** One of the workbench's own JSON files. @param {string} name @returns {Promise<any>} */
export const pageFile = (name) =>
  fetch(`workbench/${name}`)
    .then((response) => response.json())
    .catch(asUnreachable());

/** A command in a realm, with the id of its transaction. @param {string} route @param {unknown} body @param {string} idempotencyKey */
export async function postOnce(route, body, idempotencyKey) {
  const response = await send(route, body, { headers: { 'Idempotency-Key': idempotencyKey } });
  return {
    answer: await response.json().catch(asUnreachable()),
    transaction: response.headers.get('Transaction-Id'),
    isReplay: response.headers.has('Idempotent-Replayed'),
  };
}

/** Has the browser save the answer as a file. @param {string} route @param {unknown} body @param {string} fileName */
export async function download(route, body, fileName) {
  saveFile(await (await send(route, body)).blob().catch(asUnreachable()), fileName);
}

/** @param {Blob} file @param {string} fileName */
export function saveFile(file, fileName) {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: fileName });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Every page of a list. @param {string} route It may have a query. @param {AbortSignal} [signal] @returns {Promise<any[]>} */
export async function listAll(route, signal) {
  const items = [];
  for (let cursor = ''; ; ) {
    const page = await call(
      `${route}${route.includes('?') ? '&' : '?'}limit=1000${cursor && `&cursor=${encodeURIComponent(cursor)}`}`,
      undefined,
      { signal },
    );
    items.push(...page.items);
    if (!page.nextCursor) return items;
    cursor = page.nextCursor;
  }
}

/**
 * A request that is sent again whenever its inputs change. The last answer is kept until the next arrives.
 * @template T
 */
export class Question {
  /** @type {T | undefined} */
  answer;
  /** @type {unknown} */
  failure;
  pending = false;
  #asked = '';
  #abort = new AbortController();

  /** The answer, unless it is about earlier inputs. Whatever acts on an answer, or names its subject, uses this. */
  get current() {
    return this.pending ? undefined : this.answer;
  }

  /** Call it while drawing. @param {string} route @param {unknown} [body] @param {unknown} [occasion] Asks again when it changes. */
  ask(route, body, occasion) {
    return this.load([route, body, occasion], (signal) => call(route, body, { signal }));
  }

  /** @param {unknown} inputs @param {(signal: AbortSignal) => Promise<T>} fetchAnswer */
  load(inputs, fetchAnswer) {
    const asked = JSON.stringify([inputs, language, key, generation]);
    if (asked !== this.#asked) {
      this.#asked = asked;
      this.#abort.abort();
      const { signal } = (this.#abort = new AbortController());
      setTimeout(() => signal.aborted || this.#settle(fetchAnswer(signal), signal), this.pending ? TYPING_PAUSE_MS : 0);
      this.pending = true;
    }
    return this;
  }

  /** @param {Promise<T>} coming @param {AbortSignal} signal */
  async #settle(coming, signal) {
    const [outcome] = await Promise.allSettled([coming]);
    if (!signal.aborted) {
      this.answer = outcome.status === 'fulfilled' ? outcome.value : undefined;
      this.failure = outcome.status === 'rejected' ? outcome.reason : undefined;
      this.pending = false;
      redraw();
    }
  }
}

/** An operation that the user starts. A second click is ignored while the first is still running. */
export class Action {
  /** @type {unknown} */
  failure;
  pending = false;

  /** @param {(idempotencyKey: string) => Promise<unknown>} work "Try again" runs it again, with the same key. */
  async run(work, idempotencyKey = randomId()) {
    if (this.pending) return;
    this.pending = true;
    this.failure = undefined;
    redraw();
    try {
      await work(idempotencyKey);
    } catch (failure) {
      this.failure = retriedBy(failure, () => this.run(work, idempotencyKey));
    }
    this.pending = false;
    redraw();
  }
}
