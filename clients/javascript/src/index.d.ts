// Fields mean what protocol/README.md says.

export type Move = "up" | "down" | "left" | "right";
export type Safety = "proven" | "safe" | "risky" | "doomed";
/** `[x, y]` or `{x, y}`. */
export type Cell = readonly number[] | { x: number; y: number };

/** A snake as its head and the step, U, D, L or R, from each segment to the one behind it. */
export interface ShortBody {
  head: Cell;
  links: string;
  grow?: number;
}

export interface Request {
  id?: string | number;
  width: number;
  height: number;
  /** Head first. A list of cells is sent in the short form. */
  snake: readonly Cell[] | ShortBody;
  food: readonly Cell[];
  heading?: Move | null;
  growth?: number;
  food_spawn?: "after_meal" | "any_time";
  walls?: readonly Cell[];
  origin?: "top-left" | "bottom-left";
  tail_entry?: boolean;
  wrap?: boolean;
  rivals?: readonly { snake: readonly Cell[] | ShortBody; health?: number }[];
  health?: number;
  hazards?: readonly Cell[];
  hazard_damage?: number;
  ruleset?: string;
  strategy?: string;
  options?: Record<string, unknown>;
  budget_ms?: number;
  path?: boolean;
}

export interface Decision {
  id?: string | number;
  /** null only when the board is full. */
  move: Move | null;
  safety: Safety;
  reason: string;
  strategy: string;
  elapsed_us: number;
  /** The budget ended the search early. */
  cut?: boolean;
  /** With `path: true`: the planned moves, such as "RRU". */
  path?: string;
  /** Arena search only: turns looked ahead, and positions visited. */
  depth?: number;
  nodes?: number;
}

export interface Verdict {
  legal: boolean;
  safety: Safety;
  room?: number;
  food_distance?: number | null;
  tail_distance?: number | null;
}

export interface Analysis extends Decision {
  moves: Record<Move, Verdict>;
}

export interface Options {
  /** Milliseconds to wait for each reply before an error named "TimeoutError". Default 15000. */
  timeout?: number;
  /** How often a lost connection is reopened and the request sent again. Default 5. */
  retries?: number;
}

/** What both clients can ask. Calls may overlap. */
export abstract class Calls {
  /** Asks for the best move. */
  move(request: Request & { path: true }): Promise<Decision & { path: string }>;
  move(request: Request): Promise<Decision>;
  /** Like `move`, with a verdict on all four moves. */
  analyze(request: Request): Promise<Analysis>;
  /** The server's version, strategies and limits. */
  info(): Promise<Record<string, unknown>>;
  ping(): Promise<void>;
  /** Sends any request. */
  request(request: object): Promise<Record<string, unknown>>;
}

/** Node only: the line protocol on one TCP connection. Overlapping calls are pipelined. */
export class Client extends Calls {
  /** `poll` is the milliseconds of each wait that may be spent awake. Default 0.5. */
  constructor(options?: Options & { host?: string; port?: number; poll?: number });
  /** Calls that are still waiting are rejected. An idle client never keeps Node running. */
  close(): void;
}

/** Browsers and Node: the same calls over HTTP. */
export class HttpClient extends Calls {
  constructor(options?: Options & { url?: string });
}

/** The server refused a request. The client is still good. */
export class OuroError extends Error {
  constructor(code: string, message: string);
  code: string;
}

/** To try a bot on: an open board under the default rules, one food and a snake of length 1. */
export class Game {
  constructor(width: number, height: number, random?: () => number);
  readonly width: number;
  readonly height: number;
  readonly outcome: "playing" | "won" | "died";
  readonly length: number;
  readonly moves: number;
  /** The position, as `client.move` takes it. */
  request(): { width: number; height: number; snake: ShortBody; food: number[][] };
  /** The snake's cells, head first. */
  cells(): number[][];
  /** Plays moves, written as in "RRU", until they run out or the game ends. */
  follow(path: string): void;
}
