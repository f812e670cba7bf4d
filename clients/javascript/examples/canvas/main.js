// A canvas game with Ouro as its autopilot. Query parameters: server, size, delay (ms a move).
import { Game, HttpClient } from "ouro-client";

const query = new URLSearchParams(location.search);
const size = Number(query.get("size") ?? 12);
const delay = Number(query.get("delay") ?? 100);
const client = new HttpClient({ url: query.get("server") ?? undefined });
const game = new Game(size, size);

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));

let steering = ""; // the player's direction; empty while Ouro plays
let plan = "";

addEventListener("keydown", (event) => {
  if (event.key.startsWith("Arrow")) steering = event.key["Arrow".length];
  else if (event.key === " ") steering = "";
  else return;
  event.preventDefault();
});

async function nextMove() {
  if (steering) plan = steering;
  else plan ||= (await client.move({ ...game.request(), path: true })).path;
  const move = plan[0];
  plan = plan.slice(1);
  return move;
}

/** @param {number[][]} cells @param {string} colour */
function stroke(cells, colour) {
  const scale = canvas.width / size;
  pen.strokeStyle = colour;
  pen.lineWidth = 0.7 * scale;
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  for (const [x, y] of cells) {
    pen.lineTo((x + 0.5) * scale, (y + 0.5) * scale);
    pen.lineTo((x + 0.5) * scale + 0.01, (y + 0.5) * scale); // a line of no length is not drawn
  }
  pen.stroke();
}

function draw() {
  const cells = game.cells();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  stroke(game.request().food, "#ff6b6b");
  stroke(cells, "#3fb984");
  stroke(cells.slice(0, 1), "#b8f5d6");
  status.textContent = `${game.outcome} at length ${game.length} after ${game.moves} moves`;
}

try {
  for (draw(); game.outcome === "playing"; draw()) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    game.follow(await nextMove());
  }
} catch (error) {
  status.textContent = String(error);
}
