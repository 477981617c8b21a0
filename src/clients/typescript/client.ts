import createClient from 'openapi-fetch';
import type { components, paths } from './target/guerdon.js';

const MAX_ATTEMPTS = 6;
// A proxy answers 502 or 504 when it loses the service's answer, so the command may have been applied.
const RETRIED_STATUSES = [429, 502, 503, 504];

export type Schemas = components['schemas'];
type Answer<T> = { data?: T; error?: Schemas['Problem']; response: Response };

export function connect(baseUrl = 'http://localhost:8080', key?: string, timeoutMillis = 30_000) {
  return createClient<paths>({
    baseUrl,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    fetch: (request) =>
      fetch(request, { signal: AbortSignal.any([request.signal, AbortSignal.timeout(timeoutMillis)]) }),
  });
}

/** The options that send a YAML or CSV body. Without them it is sent as JSON. */
export function file(type: string, body: string) {
  return { body, bodySerializer: () => body, headers: { 'Content-Type': type } };
}

/** The body of a success. Anything else is thrown. */
export function ok<T>({ data, error, response }: Answer<T>): T {
  if (!response.ok) {
    throw new Error(error?.code ? `${error.code}: ${error.detail}` : `HTTP ${response.status}`, { cause: error });
  }
  return data as T;
}

/** Sends again after a failed connection, or a 429, 502, 503 or 504. Any other answer is final. */
export async function retrying<A extends { response: Response }>(send: () => Promise<A>): Promise<A> {
  for (let attempt = 1; attempt < MAX_ATTEMPTS; attempt++) {
    const answer = await send().catch(() => undefined);
    if (answer && !RETRIED_STATUSES.includes(answer.response.status)) return answer;
    const retryAfterSeconds = Number(answer?.response.headers.get('Retry-After')) || 0;
    await new Promise((resolve) => setTimeout(resolve, Math.max(100 * 2 ** attempt, retryAfterSeconds * 1000)));
  }
  return send();
}
