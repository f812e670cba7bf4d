import { connect } from "node:net";
import { StringDecoder } from "node:string_decoder";

import { POLL, Polling } from "./polling.js";
import { Calls, RETRIES, TIMEOUT, pauseBefore } from "./wire.js";

/** @import * as api from "./index.js" */
/** @typedef {{line: string, resolve(reply: string): void, reject(error: Error): void}} Call */

const READ_BYTES = 64 * 1024;

/** @implements {api.Client} */
export class Client extends Calls {
  #options;
  #polling;
  /** @type {Call[]} */
  #waiting = [];
  /** @type {import("node:net").Socket | undefined} */
  #socket;
  /** @type {NodeJS.Timeout | undefined} Keeps Node running while, and only while, calls wait. */
  #watchdog;
  /** @type {NodeJS.Timeout | undefined} */
  #reconnect;
  #retry = 0;

  constructor({
    host = "127.0.0.1",
    port = 7878,
    timeout = TIMEOUT,
    retries = RETRIES,
    poll = POLL,
  } = {}) {
    super((json) => this.#send(`${json}\n`));
    this.#options = { host, port, timeout, retries };
    this.#polling = new Polling(poll);
  }

  close() {
    this.#end(new Error("the client was closed"));
  }

  /** @param {string} line @returns {Promise<string>} */
  #send(line) {
    return new Promise((resolve, reject) => {
      if (!this.#socket && !this.#reconnect) this.#connect();
      this.#socket?.write(line);
      if (this.#waiting.push({ line, resolve, reject }) > 1) return;
      this.#watchdog ??= setTimeout(() => this.#timeOut(), this.#options.timeout);
      this.#watchdog.refresh().ref();
      this.#polling.begin();
    });
  }

  #connect() {
    const { host, port } = this.#options;
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    const decoder = new StringDecoder();
    let partial = "";
    const callback = (/** @type {number} */ size) => {
      const lines = (partial + decoder.write(buffer.subarray(0, size))).split("\n");
      partial = lines.pop() ?? "";
      if (lines.length > 0) this.#answer(lines);
      return true;
    };
    const socket = connect({ host, port, noDelay: true, onread: { buffer, callback } }).unref();
    let cause = new Error("the server closed the connection");
    socket.on("error", (error) => (cause = error));
    socket.on("close", () => socket === this.#socket && this.#recover(cause));
    for (const { line } of this.#waiting) socket.write(line);
    this.#socket = socket;
    this.#reconnect = undefined;
  }

  /** @param {string[]} lines */
  #answer(lines) {
    this.#polling.end();
    this.#waiting.splice(0, lines.length).forEach((call, i) => call.resolve(lines[i]));
    this.#retry = 0;
    if (this.#waiting.length > 0) this.#watchdog?.refresh();
    else this.#watchdog?.unref();
  }

  /** Sending again is safe, because the server keeps no game state. @param {Error} cause */
  #recover(cause) {
    const { host, port, retries } = this.#options;
    this.#socket = undefined;
    if (this.#waiting.length > 0 && this.#retry < retries)
      this.#reconnect = setTimeout(() => this.#connect(), pauseBefore(this.#retry++));
    else this.#end(new Error(`cannot reach Ouro at ${host}:${port}: ${cause.message}`, { cause }));
  }

  #timeOut() {
    if (this.#waiting.length === 0) return;
    this.#end(new DOMException(`no reply from Ouro in ${this.#options.timeout} ms`, "TimeoutError"));
  }

  /** Drops the connection too, or a late reply would go to the next call. @param {Error} error */
  #end(error) {
    clearTimeout(this.#watchdog);
    clearTimeout(this.#reconnect);
    this.#socket?.destroy();
    this.#socket = this.#watchdog = this.#reconnect = undefined;
    this.#retry = 0;
    for (const call of this.#waiting.splice(0)) call.reject(error);
  }
}
