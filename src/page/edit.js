// Changes to the walls and the food, made on every board at once.

import { forAll, holds } from "/play/game.js";

// A dead snake's game stays as it ended, but shares the walls for the next start.
async function edit(list, changeFor) {
  await forAll(list, async (game) => {
    if (game.outcome === "died") Object.assign(game.request, changeFor(game.request));
    else await game.edit(changeFor(game.request));
  });
}

const without = (cells, gone) => cells.filter((cell) => !holds(gone, cell));

export function drawWalls(games, cells, erases) {
  const taken = games.flatMap((game) => [...game.cells, ...game.request.food]);
  return edit(games, ({ walls }) => ({
    walls: [...without(walls, cells), ...(erases ? [] : without(cells, taken))],
  }));
}

export const clearWalls = (games) => edit(games, () => ({ walls: [] }));

// The last food stays, because only a meal brings another.
export function toggleFood(games, touched, cell) {
  const removes = holds(touched.request.food, cell);
  const isFree = (game) => !holds([...game.cells, ...game.request.walls], cell);
  return edit(games.filter(isFree), ({ food }) => {
    const others = without(food, [cell]);
    return { food: removes && others.length ? others : [...others, cell] };
  });
}

// A quick stroke skips cells, so the line between two of its points is filled in.
export function cellsBetween([x0, y0], [x1, y1]) {
  const count = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  const along = (from, to, i) => Math.round(from + ((to - from) * (i + 1)) / count);
  return Array.from({ length: count }, (_, i) => [along(x0, x1, i), along(y0, y1, i)]);
}
