import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Client, Game, HttpClient, OuroError } from "ouro-client";

import { fromRoot, standIn, startOuro } from "./support.js";

const ouro = await startOuro();
const cornered = { width: 10, height: 10, snake: [[0, 0], [0, 1], [0, 2]], food: [[5, 5]] };
const examples = readFileSync(fromRoot("protocol/examples.jsonl"), "utf8").trim().split("\n");

function assertHolds(reply, expected, name) {
  if (expected?.constructor !== Object) return assert.deepEqual(reply, expected, name);
  for (const key in expected) assertHolds(reply[key], expected[key], `${name}: ${key}`);
}

const kinds = {
  TCP: (port, options) => new Client({ port, ...options }),
  HTTP: (port, options) => new HttpClient({ url: `http://127.0.0.1:${port}`, ...options }),
};

for (const [kind, connect] of Object.entries(kinds)) {
  const client = connect(kind === "TCP" ? ouro.port : new URL(ouro.url).port);

  test(`${kind}: the protocol's examples`, async () => {
    for (const { name, request, expect } of examples.map((line) => JSON.parse(line)))
      await client.request(request).then(
        (reply) => assertHolds(reply, expect, name),
        (error) => assertHolds({ error }, { error: expect.error }, name),
      );
  });

  test(`${kind}: each call`, async () => {
    assert.equal((await client.move({ ...cornered, path: true })).path[0], "R");
    const { moves } = await client.analyze(cornered);
    assert.deepEqual(Object.keys(moves).filter((move) => moves[move].legal), ["right"]);
    assert.ok((await client.info()).version);
    await client.ping();
  });

  test(`${kind}: a refusal is thrown and costs nothing else`, async () => {
    const broken = { ...cornered, snake: [[0, 0], [5, 6]] };
    const calls = [cornered, broken, cornered].map((request) => client.move(request));
    const [before, refused, after] = await Promise.allSettled(calls);
    assert.ok(refused.reason instanceof OuroError);
    assert.equal(refused.reason.code, "bad_board");
    assert.deepEqual([before.value.move, after.value.move], ["right", "right"]);
  });

  test(`${kind}: silence times out`, async (t) => {
    const port = await standIn(t, () => {});
    await assert.rejects(connect(port, { timeout: 50 }).ping(), { name: "TimeoutError" });
  });

  test(`${kind}: retries run out`, async (t) => {
    let attempts = 0;
    const port = await standIn(t, (socket) => socket.on("data", () => ++attempts && socket.end()));
    await assert.rejects(connect(port, { retries: 2 }).ping(), /cannot reach Ouro at .*127.0.0.1/);
    assert.equal(attempts, 3);
  });
}

test("overlapping calls get their own replies", async () => {
  const client = new Client(ouro);
  const ids = Array.from({ length: 5000 }, (_, i) => `${i}${"é".repeat(100)}`);
  const replies = await Promise.all(ids.map((id) => client.move({ ...cornered, id })));
  assert.deepEqual(replies.map(({ id }) => id), ids);
});

test("lost connections lose no reply", async (t) => {
  const echoOneAndAHalf = (socket) =>
    socket.once("data", (data) => socket.end(`${String(data).split("\n")[0]}\n{"id":`));
  const client = new Client({ port: await standIn(t, echoOneAndAHalf), retries: 1 });
  const requests = [{ id: 1 }, { id: 2 }, { id: 3 }];
  assert.deepEqual(await Promise.all(requests.map((each) => client.request(each))), requests);
});

test("a url without its scheme is named", () => {
  assert.throws(() => new HttpClient({ url: "localhost:8000" }), /needs http:/);
});

test("a wrong server's words are quoted as plain text", async (t) => {
  const port = await standIn(t, (socket) => socket.end("\x1b[2JHTTP/1.1 400\r\n"));
  const message = String.raw`not the right port of Ouro: it answered "\u001b[2JHTTP/1.1 400\u000d"`;
  await assert.rejects(new Client({ port }).ping(), { message });
});

test("a refusal prints as plain text", () => {
  const error = new OuroError("bad_field", "é\x1b[2J\x9b\n is unknown");
  assert.equal(error.message, "é\\u001b[2J\\u009b\\u000a is unknown");
});

test("close rejects the calls that wait", async (t) => {
  const client = new Client({ port: await standIn(t, () => {}) });
  const call = client.ping();
  client.close();
  await assert.rejects(call, /closed/);
});

test("snakes travel in the short form", async (t) => {
  const echo = new Client({ port: await standIn(t, (socket) => socket.pipe(socket)) });
  const snake = [[1, 1], { x: 1, y: 2 }, [0, 2], [0, 2]];
  const sent = await echo.request({ snake, rivals: [{ snake }] });
  assert.deepEqual(sent.snake, { head: [1, 1], links: "DL", grow: 1 });
  assert.deepEqual(sent.rivals[0].snake, sent.snake);
  assert.equal((await echo.request({ snake, origin: "bottom-left" })).snake.links, "UL");
  for (const noChain of [[], [[0, 0], [9, 0]], [[0, 0], [0, 0], [0, 1]], [[0, 0], null]])
    assert.deepEqual((await echo.request({ snake: noChain })).snake, noChain);
});

test("the game agrees with the server on every move", async () => {
  const client = new Client(ouro);
  const replay = (path) => {
    let state = 1;
    const game = new Game(4, 4, () => (state = (state * 16807) % 2147483647) / 2147483647);
    game.follow(path);
    return game;
  };
  let played = "";
  for (let game; (game = replay(played)).outcome === "playing"; ) {
    const { move, moves } = await client.analyze({ ...game.request(), snake: game.cells() });
    for (const [name, { legal }] of Object.entries(moves))
      assert.equal(replay(played + name[0].toUpperCase()).outcome !== "died", legal);
    played += move[0].toUpperCase();
  }
  assert.equal(replay(played).outcome, "won");
});

test("the game refuses a side under two", () => {
  for (const size of [[1, 5], [5, 1], [2.5, 5], [NaN, NaN]])
    assert.throws(() => new Game(...size), /at least 2/);
});

test("the bot wins", () => {
  const bot = fromRoot("clients/javascript/examples/bot.js");
  assert.match(String(execFileSync(process.execPath, [bot, "6", ouro.port])), /won at length 36/);
});
