// Stands between an example and the service whose port it is given, and spoils the first five attempts at a kill.
// It adds a field to every answer, as a later release might. It prints its own port, then each JSON body that is sent
// and each attempt at a kill, with the keys numbered in the order that they are first seen.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';

// Longer than the examples' first waits, so that only a client which reads the header waits long enough.
const RETRY_AFTER_SECONDS = 1;
const TIMER_SLACK_MILLIS = 20;

// A 429 or a 503 keeps the request from the service. The others spoil an answer that the service has given.
/** @type {('lost' | 429 | 502 | 503 | 504)[]} */
const faults = [502, 503, 429, 504, 'lost'];
/** @type {unknown[]} */
const keys = [];
let notBefore = 0;

/**
 * @param {import('node:http').IncomingMessage} request
 * @param {Buffer} body
 * @returns {Promise<import('node:http').IncomingMessage>}
 */
async function askService(request, body) {
  const headers = { ...request.headers, connection: 'close' };
  // Java offers to change to HTTP/2, which this does not speak.
  delete headers.upgrade;
  const target = { host: '127.0.0.1', port: process.argv[2], method: request.method, path: request.url, headers };
  const [answer] = await once(forward(target).end(body), 'response');
  return answer;
}

/** @param {Buffer} json */
function withSortedFields(json) {
  return JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(json.toString())).sort()));
}

/** @param {Buffer} json */
function withNewFields(json) {
  const added = { fromALaterRelease: { count: 1 } };
  /** @type {(name: string, value: unknown) => unknown} */
  const toListedObjects = (_name, value) =>
    Array.isArray(value)
      ? value.map((entry) => (entry?.constructor === Object ? { ...entry, ...added } : entry))
      : value;
  return JSON.stringify({ ...JSON.parse(json.toString(), toListedObjects), ...added });
}

const proxy = createServer(async (request, response) => {
  const sent = await buffer(request);
  const isKill = request.method === 'POST' && request.url?.endsWith('/kills');
  const key = request.headers['idempotency-key'];
  const isRetry = isKill && keys.includes(key);
  if (isKill && !isRetry) keys.push(key);
  if (!isRetry && request.headers['content-type']?.includes('json')) console.log(withSortedFields(sent));
  const attempt = `key ${keys.indexOf(key) + 1}${performance.now() < notBefore ? ', too soon' : ''}`;
  const fault = isKill ? faults.shift() : undefined;

  if (fault === 429 || fault === 503) {
    console.log(`${attempt}: ${fault}`);
    notBefore = performance.now() + RETRY_AFTER_SECONDS * 1000 - TIMER_SLACK_MILLIS;
    response.writeHead(fault, { 'Retry-After': RETRY_AFTER_SECONDS }).end();
    return;
  }

  const answer = await askService(request, sent);
  const body = await buffer(answer);
  const replayed = answer.headers['idempotent-replayed'] === 'true' ? 'replayed' : undefined;
  if (isKill) console.log(`${attempt}: ${[answer.statusCode, replayed, fault].filter(Boolean).join(', ')}`);
  delete answer.headers['content-length'];
  if (fault === 'lost') response.destroy();
  else if (fault) response.writeHead(fault, { 'Content-Type': 'text/html' }).end('<h1>No answer from upstream</h1>');
  else response.writeHead(answer.statusCode ?? 502, answer.headers).end(withNewFields(body));
});

await once(proxy.listen(0, '127.0.0.1'), 'listening');
console.log(`port ${/** @type {import('node:net').AddressInfo} */ (proxy.address()).port}`);
