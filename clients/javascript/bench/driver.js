// The JavaScript clients' side of tests/bench/clients.py. Usage: node driver.js PORT | URL
import assert from "node:assert";
import { createInterface } from "node:readline";

import { Client, Game, HttpClient } from "ouro-client";

const [place] = process.argv.slice(2);
const client = Number(place) ? new Client({ port: Number(place) }) : new HttpClient({ url: place });

async function play({ size, games }) {
  const times = [];
  while (times.length < games) {
    const began = performance.now();
    const game = new Game(size, size);
    while (game.outcome === "playing")
      game.follow((await client.move({ ...game.request(), path: true })).path);
    assert.equal(game.outcome, "won");
    times.push(performance.now() - began);
  }
  return times;
}

async function roundTrips({ request, seconds }) {
  const samples = [];
  const until = performance.now() + seconds * 1e3;
  for (let began; (began = performance.now()) < until; ) {
    const reply = await client.move(request);
    samples.push([(performance.now() - began) * 1e3, reply.elapsed_us]);
  }
  return samples;
}

for await (const line of createInterface(process.stdin)) {
  const job = JSON.parse(line);
  console.log(JSON.stringify(await (job.games ? play(job) : roundTrips(job))));
}
