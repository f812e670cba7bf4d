// The panel that shows one game: its board, its figures and the verdicts.

import { draw } from "/play/draw.js";

const MEANINGS = {
  proven: "The board will be filled, wherever food appears.",
  safe: "An escape to the tail was found and replayed.",
  risky: "No escape was found.",
  doomed: "Death is certain, whatever is played.",
};
const ENDINGS = {
  won: (moves) => `Won in ${moves} moves`,
  died: (moves) => `Died on move ${moves}`,
  looped: () => "Circling for ever",
  stalled: () => "Stopped eating",
};
const DEFAULTS = { walls: "[]", wrap: "false", tail_entry: "true", strategy: '"auto"' };
// Words that changed with every move of a fast game would only flicker.
const WORDS_EVERY_MS = 250;
const number = (value) => value.toLocaleString("en");

function describe(verdict) {
  const distance = (moves) => moves ?? "out of reach";
  const { room, food_distance: food, tail_distance: tail } = verdict;
  return `Room: ${room} cells. Moves to food: ${distance(food)}. To the tail: ${distance(tail)}.`;
}

export class Card {
  #wordsShownAt = 0;

  // `command` is where a shell sends a request.
  constructor(seat, command) {
    this.seat = seat;
    this.command = command;
    this.element = document.querySelector("#card").content.firstElementChild.cloneNode(true);
    this.canvas = this.part("canvas");
    this.moveButtons = this.element.querySelectorAll("[data-move]");
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  // Text that has not changed is left alone, so that a click on it is not lost.
  #write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.game.request;
    const x = Math.floor(((event.clientX - box.left) / box.width) * width);
    const y = Math.floor(((event.clientY - box.top) / box.height) * height);
    return x >= 0 && x < width && y >= 0 && y < height ? [x, y] : undefined;
  }

  paint(moveMs) {
    return draw(this.canvas, this.game, this.seat, moveMs);
  }

  show(steered, racing) {
    const { request, links, turn, outcome } = this.game;
    const free = request.width * request.height - request.walls.length;
    this.element.dataset.outcome = outcome;
    this.element.classList.toggle("steered", steered);
    this.element.style.setProperty("--shape", request.width / request.height);
    this.#write(this.part(".name"), steered ? "you" : request.strategy);
    this.#write(this.part(".length"), `${number(links.length + 1)} / ${number(free)}`);
    this.#write(this.part(".turn"), number(turn));
    this.#write(this.part(".ending"), ENDINGS[outcome]?.(number(turn)) ?? "");
    this.#write(this.part(".steer"), steered ? "Hand back" : "Take over");
    this.part(".steer").disabled = !steered && (outcome === "won" || outcome === "died");
    this.part("progress").value = (links.length + 1) / free;
    this.part(".ending").classList.toggle("low", request.snake.head[1] < request.height / 2);
    const hurried = racing && turn > 0 && this.game.moving;
    if (hurried && performance.now() < this.#wordsShownAt + WORDS_EVERY_MS) return;
    this.#wordsShownAt = performance.now();
    this.#showDecision();
    this.#showWire();
    for (const button of this.moveButtons) this.#showVerdict(button);
  }

  #showDecision() {
    const { safety, reason, strategy, error } = this.game.decision;
    const word = error ? "stuck" : (safety ?? this.game.outcome);
    const meaning = reason === "won" ? "The board is full." : MEANINGS[safety];
    this.part(".safety").dataset.word = word;
    this.#write(this.part(".safety"), word);
    this.#write(this.part(".reason"), reason ? `${reason} · ${strategy}` : "");
    this.#write(this.part(".meaning"), error?.message ?? meaning ?? "");
  }

  #showVerdict(button) {
    const { move } = button.dataset;
    const verdict = this.game.decision.moves?.[move];
    const word = !verdict ? "–" : verdict.legal ? verdict.safety : "blocked";
    button.dataset.word = word;
    button.classList.toggle("chosen", move === this.game.decision.move);
    button.title = verdict?.legal ? describe(verdict) : "";
    button.setAttribute("aria-label", `${move}: ${word}`);
    this.#write(button.querySelector("b"), word);
    const figures = verdict?.legal
      ? `room ${verdict.room}\nfood ${verdict.food_distance ?? "–"}`
      : "";
    this.#write(button.querySelector("small"), figures);
  }

  #showWire() {
    const { move, safety, reason, strategy, error } = this.game.decision;
    const reply = JSON.stringify({ move, safety, reason, strategy, error }, null, 2);
    this.#write(this.part(".line"), this.#line);
    this.#write(this.part(".reply"), reason || error ? reply : "");
  }

  get #line() {
    const unsaid = (key, value) => (JSON.stringify(value) === DEFAULTS[key] ? undefined : value);
    return `echo '${JSON.stringify(this.game.request, unsaid)}' | ${this.command}`;
  }

  // A page that is on neither localhost nor HTTPS has no clipboard, so it selects the line.
  async copy() {
    const button = this.part(".copy");
    try {
      await navigator.clipboard.writeText(this.#line);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy netcat line"), 1500);
    } catch {
      this.part(".wire").classList.add("revealed");
      getSelection().selectAllChildren(this.part(".line"));
    }
  }
}
