// Waking a sleeping core can take as long as Ouro takes to decide, so the client keeps the event
// loop turning briefly before it sleeps.

export const POLL = 0.5;
const LONGEST_REST = 1024;

/** Polls ever more rarely while it fails, as it does with a distant or busy server. */
export class Polling {
  #milliseconds;
  #until = 0; // 0 while no reply is polled for
  #turning = false;
  #rest = 0;
  #distrust = 0;

  /** @param {number} milliseconds */
  constructor(milliseconds) {
    this.#milliseconds = milliseconds;
  }

  begin() {
    if (this.#rest > 0) this.#rest--;
    else if (this.#milliseconds > 0) this.#until = performance.now() + this.#milliseconds;
    if (!this.#turning) this.#turn();
  }

  /** Call when the reply comes. */
  end() {
    if (!this.#until) return;
    if (performance.now() <= this.#until) this.#distrust = Math.floor((this.#distrust * 7) / 8);
    else this.#rest = this.#distrust = Math.min(2 * this.#distrust + 1, LONGEST_REST);
    this.#until = 0;
  }

  #turn = () => {
    this.#turning = performance.now() <= this.#until;
    if (this.#turning) setImmediate(this.#turn);
  };
}
