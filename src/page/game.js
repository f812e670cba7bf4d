// One game as the page holds it. The server keeps nothing and the page knows no rules: each
// change sends the position to /v1/step and takes the next one from the reply.

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

export async function post(path, body) {
  const reply = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  })
    .then((response) => response.json()) // a proxy with no server behind it sends HTML
    .catch(() => {
      throw new Error("The server does not answer. Is ouro serve still running?");
    });
  if (reply.error) throw new Error(reply.error.message);
  return reply;
}

export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];
export const holds = (cells, cell) => cells.some((other) => sameCell(other, cell));

// Each step of a string of letters, as the cells at its two ends and its direction.
export function walk({ width, height }, start, letters) {
  let from = start;
  return [...letters].map((letter) => {
    const [dx, dy] = STEPS[letter];
    const link = {
      from,
      dx,
      dy,
      to: [(from[0] + dx + width) % width, (from[1] + dy + height) % height],
    };
    from = link.to;
    return link;
  });
}

export class Game {
  // `request` is a line-protocol request, as yet without a snake or food.
  constructor(request, foods) {
    this.request = { ...request, snake: [], food: [] };
    this.foods = foods;
    this.turn = 0;
  }

  // Whether the strategy has a move to play.
  get moving() {
    return this.outcome === "playing" && Boolean(this.decision.move);
  }

  get cells() {
    return [this.request.snake.head, ...this.links.map((link) => link.to)];
  }

  start(seed) {
    return this.#ask({ seed });
  }

  // The first move is the one on show. The server may play fewer than it is asked for.
  async advance(turns) {
    const target = this.turn + turns;
    while (this.moving && this.turn < target) {
      const { move } = this.decision;
      await this.#ask({ dice: this.dice, watch: this.watch, move, turns: target - this.turn });
    }
  }

  // A person may circle as long as they like, so the watch for loops starts afresh.
  steer(move) {
    return this.#ask({ dice: this.dice, move, turns: 1 });
  }

  edit(change) {
    return this.#ask({ dice: this.dice }, change);
  }

  async #ask(step, change = {}) {
    const request = { ...this.request, ...change };
    const reply = await post("/v1/step", {
      ...step,
      foods: this.foods,
      request: { ...request, op: "analyze", path: true },
    });
    const { snake, heading, food } = reply;
    const links = walk(request, snake.head, snake.links);
    // What the drawing needs to slide the snake from where it was.
    this.lastMove = reply.turns === 1 &&
      reply.outcome !== "died" && {
        at: performance.now(),
        tailLink: links.length === this.links.length ? this.links.at(-1) : undefined,
      };
    this.request = { ...request, snake, heading, food };
    this.links = links;
    this.turn += reply.turns;
    this.outcome = reply.outcome;
    this.dice = reply.dice;
    this.watch = reply.watch;
    this.decision = reply.decision ?? {};
  }
}

// Waits for every game, even when one fails.
export async function forAll(list, action) {
  const results = await Promise.allSettled(list.map(action));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}
