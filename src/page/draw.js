// Paints a game on a canvas. One unit is one cell, and whole numbers are the centres of cells.

import { walk } from "/play/game.js";

const COLOURS = {
  floor: "#101820",
  check: "#131d27",
  wall: "#52616f",
  food: "#fb7185",
  path: "#fcd34d",
  eye: "#f8fafc",
};
// From head to tail, for the first and the second board.
const HUES = [
  [150, 215],
  [310, 250],
];
const FACING = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const BODY_WIDTH = 0.64;

function disc(pen, x, y, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

// Adds part of a link to the path. One that crosses an edge shows on both sides.
function trace(pen, { from, to, dx, dy }, start = 0, end = 1) {
  const wraps = from[0] + dx !== to[0] || from[1] + dy !== to[1];
  for (const [x, y] of wraps ? [from, [to[0] - dx, to[1] - dy]] : [from]) {
    pen.moveTo(x + dx * start, y + dy * start);
    pen.lineTo(x + dx * end, y + dy * end);
  }
}

function drawFloor(pen, { width, height, walls }) {
  pen.fillStyle = COLOURS.floor;
  pen.fillRect(-0.5, -0.5, width, height);
  pen.fillStyle = COLOURS.check;
  for (let y = 0; y < height; y++)
    for (let x = y % 2; x < width; x += 2) pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  pen.fillStyle = COLOURS.wall;
  pen.beginPath();
  for (const [x, y] of walls) pen.roundRect(x - 0.47, y - 0.47, 0.94, 0.94, 0.12);
  pen.fill();
}

function drawPath(pen, { request, decision }) {
  pen.strokeStyle = COLOURS.path;
  pen.lineWidth = 0.12;
  pen.beginPath();
  for (const link of walk(request, request.snake.head, decision.path ?? "")) {
    trace(pen, link, 0.49, 0.51);
    trace(pen, link, 0.99, 1);
  }
  pen.stroke();
}

function drawHead(pen, [x, y], heading, colour) {
  const [dx, dy] = FACING[heading ?? "right"];
  disc(pen, x, y, 0.41, colour);
  for (const side of [-0.18, 0.18]) {
    const [eyeX, eyeY] = [x + dx * 0.1 + dy * side, y + dy * 0.1 + dx * side];
    disc(pen, eyeX, eyeY, 0.13, COLOURS.eye);
    disc(pen, eyeX + dx * 0.04, eyeY + dy * 0.04, 0.07, COLOURS.floor);
  }
}

// `rest` is the share of the last move that is still to be shown.
function drawSnake(pen, game, seat, rest) {
  const { links, request, lastMove } = game;
  const [headHue, tailHue] = HUES[seat];
  const saturation = game.outcome === "died" ? 8 : 72;
  const shade = (share) => `hsl(${headHue + (tailHue - headHue) * share} ${saturation}% 58%)`;
  const stroke = (link, share, start, end) => {
    pen.strokeStyle = shade(share);
    pen.beginPath();
    trace(pen, link, start, end);
    pen.stroke();
  };
  pen.lineWidth = BODY_WIDTH;
  if (rest > 0 && lastMove.tailLink) stroke(lastMove.tailLink, 1, 0, rest);
  for (let i = links.length - 1; i >= 0; i--) stroke(links[i], i / links.length, i ? 0 : rest, 1);
  const [x, y] = request.snake.head;
  const [dx, dy] = FACING[request.heading] ?? [0, 0];
  drawHead(pen, [x - dx * rest, y - dy * rest], request.heading, shade(0));
}

// `moveMs` is how long the snake takes to slide one cell. Returns whether it is still sliding.
export function draw(canvas, game, seat, moveMs) {
  const { width, height, food } = game.request;
  const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / width));
  if (canvas.width !== width * scale || canvas.height !== height * scale) {
    canvas.width = width * scale;
    canvas.height = height * scale;
  }
  const pen = canvas.getContext("2d");
  pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
  pen.lineCap = "round";
  const rest = game.lastMove ? Math.max(0, 1 - (performance.now() - game.lastMove.at) / moveMs) : 0;
  drawFloor(pen, game.request);
  drawPath(pen, game);
  for (const [x, y] of food) {
    disc(pen, x, y, 0.44, `${COLOURS.food}30`);
    disc(pen, x, y, 0.29, COLOURS.food);
  }
  drawSnake(pen, game, seat, rest || 0);
  return rest > 0;
}
