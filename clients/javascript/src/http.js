import { Calls, RETRIES, TIMEOUT, pauseBefore } from "./wire.js";

/** @import * as api from "./index.js" */

/** @implements {api.HttpClient} */
export class HttpClient extends Calls {
  constructor({ url = "http://127.0.0.1:8000", timeout = TIMEOUT, retries = RETRIES } = {}) {
    if (!/^(https?:|\/|$)/i.test(url)) throw new TypeError(`url needs http:// before "${url}"`);
    const route = `${url.replace(/\/+$/, "")}/v1/move`;
    super((body) => post(route, body, timeout, retries));
  }
}

const BAD_GATEWAY = 502;

/** @param {string} route @param {string} body @param {number} timeout @param {number} retries */
async function post(route, body, timeout, retries) {
  for (let retry = 0; ; retry++) {
    const signal = AbortSignal.timeout(timeout);
    try {
      // With no content type of its own, a browser sends this without a preflight request.
      const response = await fetch(route, { method: "POST", body, signal });
      const text = await response.text();
      // Ouro's own refusals are JSON; anything else of this kind is a proxy that lost its replica.
      if (response.status < BAD_GATEWAY || text.startsWith("{")) return text;
      throw new Error(`HTTP status ${response.status}`);
    } catch (cause) {
      if (signal.aborted) throw signal.reason;
      if (retry >= retries) throw unreachable(route, cause);
    }
    await new Promise((resolve) => setTimeout(resolve, pauseBefore(retry)));
  }
}

/** @param {string} route @param {any} cause */
function unreachable(route, cause) {
  // A browser does not tell a page whether the server is down or has refused its origin.
  const origin = globalThis.location?.origin;
  const hint = origin ? `; is it running, and does --allow-origin let ${origin} in?` : "";
  const why = cause.cause?.message || cause.message;
  return new Error(`cannot reach Ouro at ${route}: ${why}${hint}`, { cause });
}
