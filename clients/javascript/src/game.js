/** @import * as api from "./index.js" */

const LETTERS = "UDLR"; // opposites differ in the lowest bit of their index

/** @implements {api.Game} */
export class Game {
  /** @type {api.Game["outcome"]} */
  outcome = "playing";
  length = 1;
  moves = 0;
  #random;
  #steps;
  // The move on which the head last entered each cell tells whether the body still covers it.
  // A border round the board is covered for ever.
  #entered;
  #links = "";
  #head;
  #food;

  /** @param {number} width @param {number} height */
  constructor(width, height, random = Math.random) {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 2))
      throw new RangeError(`each side must be a whole number, at least 2, not ${width}x${height}`);
    this.width = width;
    this.height = height;
    this.#random = random;
    const stride = width + 1;
    this.#steps = [-stride, stride, -1, 1];
    this.#entered = new Float64Array(stride * (height + 2)).fill(Infinity);
    for (let y = 1; y <= height; y++) this.#entered.fill(-Infinity, y * stride, y * stride + width);
    this.#head = this.#freeCell();
    this.#entered[this.#head] = 0;
    this.#food = this.#freeCell();
  }

  request() {
    return {
      width: this.width,
      height: this.height,
      snake: { head: this.#point(this.#head), links: this.#links },
      food: this.outcome === "won" ? [] : [this.#point(this.#food)],
    };
  }

  cells() {
    let cell = this.#head;
    const behind = [...this.#links].map((link) => (cell += this.#steps[LETTERS.indexOf(link)]));
    return [this.#head, ...behind].map((each) => this.#point(each));
  }

  /** @param {string} path */
  follow(path) {
    let links = "";
    for (let i = 0; i < path.length && this.outcome === "playing"; i++) {
      const direction = LETTERS.indexOf(path[i]);
      if (direction < 0) throw new RangeError(`"${path[i]}" is not one of U, D, L and R`);
      if (this.#enter(this.#head + this.#steps[direction])) links = LETTERS[direction ^ 1] + links;
      else this.outcome = "died";
    }
    this.#links = (links + this.#links).slice(0, this.length - 1);
  }

  /** @param {number} cell */
  #enter(cell) {
    const barred = this.length === 2 ? 2 : this.length - 1; // all but the tail, and always the neck
    if (this.moves - this.#entered[cell] < barred) return false;
    this.#head = cell;
    this.#entered[cell] = ++this.moves;
    if (cell !== this.#food) return true;
    if (++this.length === this.width * this.height) this.outcome = "won";
    else this.#food = this.#freeCell();
    return true;
  }

  #freeCell() {
    for (;;) {
      const cell = Math.floor(this.#random() * this.#entered.length);
      if (this.#entered[cell] <= this.moves - this.length) return cell;
    }
  }

  /** @param {number} cell */
  #point(cell) {
    const stride = this.width + 1;
    return [cell % stride, Math.floor(cell / stride) - 1];
  }
}
