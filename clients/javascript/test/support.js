import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Starts the real server on free ports, until the tests' process ends. */
export async function startOuro() {
  const program = process.env.OURO ?? fromRoot("build/ouro");
  const flags = ["--port", "0", "--http-port", "0", "--budget-ms", "10000"];
  const child = spawn(program, ["serve", ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  process.on("exit", () => child.kill());
  let port, url;
  for await (const line of createInterface(child.stderr)) {
    port ??= line.match(/line protocol on [\d.]+:(\d+)/)?.[1];
    url ??= line.match(/HTTP on (http:\/\/[\d.]+:\d+)/)?.[1];
    if (port && url) break;
  }
  child.stderr.unref();
  child.unref();
  return { port: Number(port), url };
}

/** A TCP server that calls `serve` for each connection, until test `t` ends. Returns its port. */
export async function standIn(t, serve) {
  const server = createServer((socket) => {
    socket.on("error", () => {}).unref();
    serve(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return server.address().port;
}
