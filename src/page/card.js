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
const number = (value) => value.toLocaleString("en");

function describe(verdict) {
  const distance = (moves) => moves ?? "out of reach";
  const { room, food_distance: food, tail_distance: tail } = verdict;
  return `Room: ${room} cells. Moves to food: ${distance(food)}. To the tail: ${distance(tail)}.`;
}

export class Card {
  constructor(seat) {
    this.seat = seat;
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

  show(steered) {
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
    this.#showDecision();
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
    this.#write(button.querySelector("small"), verdict?.legal ? `room ${verdict.room}` : "");
  }

  // The line is shown as well, since a page that is not on localhost or HTTPS has no clipboard.
  async copy(command) {
    const [field, button] = [this.part(".line"), this.part(".copy")];
    field.value = `echo '${JSON.stringify(this.game.request)}' | ${command}`;
    field.hidden = false;
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy netcat line"), 1500);
    } catch {
      field.select();
    }
  }
}
