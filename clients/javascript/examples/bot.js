// Plays a whole game, asking once for each food. Usage: node bot.js [SIZE [PORT]]
import { Client, Game } from "ouro-client";

const [size = 10, port = 7878] = process.argv.slice(2).map(Number);

const game = new Game(size, size);
const client = new Client({ port });
while (game.outcome === "playing") {
  const { path } = await client.move({ ...game.request(), path: true });
  game.follow(path);
}
client.close();

console.log(`${game.outcome} at length ${game.length} after ${game.moves} moves`);
process.exitCode = game.outcome === "won" ? 0 : 1;
