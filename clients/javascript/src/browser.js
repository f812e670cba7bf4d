export { Game } from "./game.js";
export { HttpClient } from "./http.js";
export { OuroError } from "./wire.js";
