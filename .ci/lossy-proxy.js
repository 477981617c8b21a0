// Stands between an example and the service whose port it is given, and spoils the first five attempts at a kill.
// It prints its own port, then a line for each attempt, with the keys numbered in the order that they are first seen.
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
 * @returns {Promise<import('node:http').IncomingMessage>}
 */
async function askService(request) {
  const headers = { ...request.headers, connection: 'close' };
  // Java offers to change to HTTP/2, which this does not speak.
  delete headers.upgrade;
  const target = { host: '127.0.0.1', port: process.argv[2], method: request.method, path: request.url, headers };
  const [answer] = await once(request.pipe(forward(target)), 'response');
  return answer;
}

const proxy = createServer(async (request, response) => {
  const isKill = request.method === 'POST' && request.url?.endsWith('/kills');
  const key = request.headers['idempotency-key'];
  if (isKill && !keys.includes(key)) keys.push(key);
  const attempt = `key ${keys.indexOf(key) + 1}${performance.now() < notBefore ? ', too soon' : ''}`;
  const fault = isKill ? faults.shift() : undefined;

  if (fault === 429 || fault === 503) {
    await buffer(request);
    console.log(`${attempt}: ${fault}`);
    notBefore = performance.now() + RETRY_AFTER_SECONDS * 1000 - TIMER_SLACK_MILLIS;
    response.writeHead(fault, { 'Retry-After': RETRY_AFTER_SECONDS }).end();
    return;
  }

  const answer = await askService(request);
  const body = await buffer(answer);
  const replayed = answer.headers['idempotent-replayed'] === 'true' ? 'replayed' : undefined;
  if (isKill) console.log(`${attempt}: ${[answer.statusCode, replayed, fault].filter(Boolean).join(', ')}`);
  if (fault === 'lost') response.destroy();
  else if (fault) response.writeHead(fault, { 'Content-Type': 'text/html' }).end('<h1>No answer from upstream</h1>');
  else response.writeHead(answer.statusCode ?? 502, answer.headers).end(body);
});

await once(proxy.listen(0, '127.0.0.1'), 'listening');
console.log(`port ${/** @type {import('node:net').AddressInfo} */ (proxy.address()).port}`);
