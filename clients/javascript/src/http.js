import { Calls, RETRIES, TIMEOUT, pauseBefore } from "./wire.js";

/** @import * as api from "./index.js" */

/** @implements {api.HttpClient} */
export class HttpClient extends Calls {
  constructor({ url = "http://127.0.0.1:8000", timeout = TIMEOUT, retries = RETRIES } = {}) {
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
      if (retry >= retries) throw new Error(`cannot reach Ouro at ${route}: ${cause}`, { cause });
    }
    await new Promise((resolve) => setTimeout(resolve, pauseBefore(retry)));
  }
}
