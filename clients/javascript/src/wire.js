// What the TCP and HTTP clients share: defaults, the calls, and lines in and out.

/** @import * as api from "./index.js" */

export const TIMEOUT = 15000; // longer than the longest budget
export const RETRIES = 5;

/**
 * Milliseconds to wait. The first retry is at once, since most losses are of an idle connection.
 * @param {number} retry
 */
export const pauseBefore = (retry) => Math.min(50 * (2 ** retry - 1), 2000);

/**
 * Errors quote what others sent, whose control characters would act on a terminal.
 * @param {string} text
 */
const printable = (text) =>
  text.replace(/\p{Cc}/gu, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @implements {api.OuroError} */
export class OuroError extends Error {
  name = "OuroError";

  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(printable(message ?? ""));
    this.code = code;
  }
}

/** @implements {api.Calls} */
export class Calls {
  #send;

  /** @param {(line: string) => Promise<string>} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {api.Request} request */
  move(request) {
    return this.request(request);
  }

  /** @param {api.Request} request */
  analyze(request) {
    return this.request({ ...request, op: "analyze" });
  }

  info() {
    return this.request({ op: "info" });
  }

  async ping() {
    await this.request({ op: "ping" });
  }

  /** @param {object} request */
  async request(request) {
    const reply = parse(await this.#send(JSON.stringify(shortenSnakes(request))));
    if (reply.error) throw new OuroError(reply.error.code, reply.error.message);
    return reply;
  }
}

/** @param {string} line */
function parse(line) {
  try {
    return JSON.parse(line);
  } catch {
    throw new Error(`not the right port of Ouro: it answered "${printable(line.slice(0, 40))}"`);
  }
}

/** @param {Record<string, any>} request */
function shortenSnakes(request) {
  if (!Array.isArray(request.snake) && !request.rivals) return request;
  const origin = Object.entries(request).find(([key]) => key.toLowerCase() === "origin")?.[1];
  const downwards = String(origin).toLowerCase() === "bottom-left" ? -1 : 1;
  const shortened = (/** @type {any} */ player) =>
    Array.isArray(player?.snake) ? { ...player, snake: shorten(player.snake, downwards) } : player;
  const { rivals } = request;
  return { ...shortened(request), rivals: Array.isArray(rivals) ? rivals.map(shortened) : rivals };
}

/**
 * The short form of a chain of cells. Anything else is left for the server to judge.
 * @param {any[]} snake
 * @param {number} downwards
 */
function shorten(snake, downwards) {
  let links = "";
  let grow = 0;
  let [lastX, lastY] = [0, 0];
  for (let i = 0; i < snake.length; i++) {
    const cell = snake[i];
    const x = cell?.length === 2 ? cell[0] : cell?.x;
    const y = cell?.length === 2 ? cell[1] : cell?.y;
    if (!Number.isInteger(x) || !Number.isInteger(y)) return snake;
    if (i > 0) {
      const distance = Math.abs(x - lastX) + Math.abs(y - lastY);
      if (distance === 0) grow++;
      else if (distance > 1 || grow > 0) return snake;
      else links += x < lastX ? "L" : x > lastX ? "R" : y - lastY === downwards ? "D" : "U";
    }
    lastX = x;
    lastY = y;
  }
  return snake.length > 1 ? { head: snake[0], links, grow } : snake;
}
