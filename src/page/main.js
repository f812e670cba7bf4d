// The controls, and the clock that moves the games.

import { Card } from "/play/card.js";
import { cellsBetween, clearWalls, drawWalls, toggleFood } from "/play/edit.js";
import { forAll, Game, holds, post, sameCell } from "/play/game.js";

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2500]; // moves a second
const DEFAULT_SPEED = 60;
const READABLE_SPEED = 8;
const LONGEST_BATCH_S = 0.1;
const SLIDE_BY_HAND_MS = 90;
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

const $ = (selector) => document.querySelector(selector);
const setup = $("#setup");
const fields = setup.elements;
const toolButtons = document.querySelectorAll("[data-tool]");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let cards = [];
let paused = stillness.matches;
let steered; // the card that a person has taken over
let tool; // "wall" or "food", while the board is being edited
let lineCommand;
let queue = Promise.resolve();
let waiting = 0;
let stale = false; // the boards need painting

const games = () => cards.map((card) => card.game);
const speed = () => SPEEDS[$("#speed").value];
const anyMoving = () => games().some((game) => game.moving);
const running = () => !paused && !steered && anyMoving();

function show() {
  for (const card of cards) card.show(card === steered, running() && speed() > READABLE_SPEED);
  for (const button of toolButtons)
    button.setAttribute("aria-pressed", button.dataset.tool === tool);
  document.body.classList.toggle("editing", Boolean(tool));
  const label = running() ? "Pause" : anyMoving() ? "Play" : "Again";
  if ($("#pause").textContent !== label) $("#pause").textContent = label;
  $("#speed-text").value = `${speed()} / s`;
  stale = true;
}

// Changes wait their turn, so that each starts from the position that the last one left.
function change(action) {
  waiting++;
  queue = queue.then(async () => {
    try {
      await action();
      $("#notice").hidden = true;
    } catch (error) {
      paused = true;
      $("#notice").textContent = error.message;
      $("#notice").hidden = false;
    }
    document.body.setAttribute("aria-busy", --waiting > 0);
    show();
  });
  document.body.setAttribute("aria-busy", true);
}

async function restart() {
  if (!setup.reportValidity()) return;
  const [width, height] = fields.size.value.split("x").map(Number);
  const old = cards[0]?.game.request;
  const walls = old?.width === width && old.height === height ? old.walls : [];
  const rules = {
    width,
    height,
    walls,
    wrap: fields.wrap.checked,
    tail_entry: !fields.strict.checked,
  };
  const fresh = [fields.strategy.value, fields.beside.value]
    .filter(Boolean)
    .map((strategy) => new Game({ ...rules, strategy }, fields.foods.valueAsNumber));
  await forAll(fresh, (game) => game.start(fields.seed.valueAsNumber));
  cards = fresh.map((game, seat) => Object.assign(cards[seat] ?? newCard(seat), { game }));
  $("#cards").replaceChildren(...cards.map((card) => card.element));
  $("#cards").classList.toggle("pair", cards.length > 1);
  steered = undefined;
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(setup))}`);
}

const advance = (turns, list = games()) => forAll(list, (game) => game.advance(turns));

function togglePause() {
  paused = running();
  steered = tool = undefined;
  if (!anyMoving()) change(restart);
  show();
}

function step() {
  paused = true;
  change(() => advance(1));
}

// Under a person's hand each key plays one move, and the other board keeps step.
function steer(card, move) {
  if (!card) return;
  steered = card;
  tool = undefined;
  change(async () => {
    const { outcome, decision } = card.game;
    const blocked = decision.moves?.[move].legal === false && decision.reason !== "trapped";
    if (outcome === "won" || outcome === "died" || blocked) return;
    await card.game.steer(move);
    await advance(
      1,
      games().filter((game) => game !== card.game),
    );
  });
}

function handBack() {
  if (!steered) return;
  steered = undefined;
  paused = false;
  show();
}

function startStroke(card, down) {
  let last = card.cellAt(down);
  if (!tool || !last) return;
  const first = last;
  if (tool === "food") return change(() => toggleFood(games(), card.game, first));
  const erases = holds(card.game.request.walls, first);
  change(() => drawWalls(games(), [first], erases));
  card.canvas.setPointerCapture(down.pointerId);
  card.canvas.onlostpointercapture = () => (card.canvas.onpointermove = null);
  card.canvas.onpointermove = (event) => {
    const cell = card.cellAt(event);
    if (!cell || sameCell(cell, last)) return;
    const cells = cellsBetween(last, cell);
    last = cell;
    change(() => drawWalls(games(), cells, erases));
  };
}

function newCard(seat) {
  const card = new Card(seat, lineCommand);
  for (const button of card.moveButtons) button.onclick = () => steer(card, button.dataset.move);
  card.part(".copy").onclick = () => {
    paused = true;
    show();
    card.copy();
  };
  card.part(".steer").onclick = () => {
    if (steered === card) return handBack();
    steered = card;
    show();
  };
  card.canvas.onpointerdown = (event) => startStroke(card, event);
  new ResizeObserver(() => (stale = true)).observe(card.canvas);
  return card;
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
  if (key === " " && target.matches("button")) return;
  const actions = { " ": togglePause, n: step, h: handBack, r: () => change(restart) };
  const action = ARROWS[key]
    ? () => steer(steered ?? cards[0], ARROWS[key])
    : actions[key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  if (!(event.repeat && waiting)) action();
}

const newSeed = () => (fields.seed.value = Math.floor(Math.random() * 1e6));

function connectControls() {
  $("#pause").onclick = togglePause;
  $("#step").onclick = step;
  $("#restart").onclick = setup.onchange = () => change(restart);
  setup.onsubmit = (event) => event.preventDefault();
  $("#speed").max = SPEEDS.length - 1;
  $("#speed").value = SPEEDS.indexOf(DEFAULT_SPEED);
  $("#speed").oninput = show;
  $("#new-seed").onclick = () => {
    newSeed();
    change(restart);
  };
  $("#clear-walls").onclick = () => change(() => clearWalls(games()));
  for (const button of toolButtons)
    button.onclick = () => {
      tool = tool === button.dataset.tool ? undefined : button.dataset.tool;
      paused = true;
      show();
      $("#cards").scrollIntoView({ block: "nearest" });
    };
  document.onkeydown = onKey;
  releaseFocusAfterPointer();
}

// A control that was worked with the pointer would otherwise keep the arrows and the space bar.
function releaseFocusAfterPointer() {
  let pointing = false;
  addEventListener("pointerdown", () => (pointing = true));
  addEventListener("keydown", () => (pointing = false));
  addEventListener("click", ({ target }) => pointing && target.closest("button")?.blur());
  addEventListener("change", ({ target }) => pointing && target.blur());
}

// A value from the address that the field would not accept is passed over.
function preset(field, value) {
  if (!field) return;
  if (field.type === "checkbox") return void (field.checked = true);
  const before = field.value;
  field.value = value;
  const unlisted = field.selectedIndex === -1;
  if (unlisted || field.value !== value || !field.validity.valid) field.value = before;
}

async function load() {
  const info = await post("/v1/move", { op: "info" });
  const host = location.hostname.replace(/[[\]]/g, "");
  lineCommand = info.line_port ? `nc -w1 ${host} ${info.line_port}` : "ouro move";
  for (const name of info.strategies.filter((name) => name !== "arena"))
    for (const select of [fields.strategy, fields.beside]) select.add(new Option(name));
  newSeed();
  for (const [name, value] of new URLSearchParams(location.search))
    preset(fields.namedItem(name), value);
  await restart();
}

// The clock counts the moves that are owed, so the pace does not depend on the thinking.
function startClock() {
  let owed = 0;
  let last = performance.now();
  requestAnimationFrame(function tick(now) {
    owed = running()
      ? Math.min(owed + ((now - last) / 1000) * speed(), 1 + LONGEST_BATCH_S * speed())
      : 0;
    last = now;
    if (owed >= 1 && !waiting) {
      const turns = Math.floor(owed);
      owed -= turns;
      change(() => advance(turns));
    }
    const moveMs = stillness.matches ? 0 : running() ? 1000 / speed() : SLIDE_BY_HAND_MS;
    if (stale) stale = cards.map((card) => card.paint(moveMs)).includes(true);
    requestAnimationFrame(tick);
  });
}

connectControls();
change(load);
startClock();
