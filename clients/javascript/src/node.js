export * from "./browser.js";
export { Client } from "./tcp.js";
