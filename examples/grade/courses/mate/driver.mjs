// Mate Academy: the class in Game.class.js, as CommonJS or an ES module.
//
//     2048 grade --with examples/grade/courses/mate --check spawn,score class/*
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import "./page.mjs";

const files = process.argv.slice(2).filter((path) => /\/game\.class\.[cm]?js$/i.test(path));
if (new Set(files.map((path) => readFileSync(path, "utf8"))).size > 1) {
    console.error(`several-programs: Several files are named Game.class.js.\n${files.join("\n")}`);
    process.exit(1);
}
if (files.length === 0) throw new Error("There is no Game.class.js.");

const answer = console.log;
console.log = console.error;
const exported = await import(pathToFileURL(files[0])).catch((error) => {
    if (!/ERR_MODULE_NOT_FOUND|ERR_UNKNOWN_FILE_EXTENSION|in ES module scope/.test(error.code + error.message)) throw error;
    console.error(`no-tool: It may need the course's bundler, as node cannot load it.\n${error.message}`);
    process.exit(1);
});
const Game = exported.Game ?? exported.default.Game ?? exported.default;

const rowsOf = (cells) => [0, 4, 8, 12].map((start) => cells.slice(start, start + 4));
const isBoard = (value) => Array.isArray(value) && value.length === 4 && value.every(Array.isArray);

// Most games ignore moves until start(), which adds tiles. So the board is written over theirs.
function startOn(cells) {
    const game = new Game(rowsOf(Array(16).fill(0)));
    game.start();
    for (const board of [game.getState(), ...Object.values(game)].filter(isBoard))
        cells.forEach((tile, cell) => (board[cell >> 2][cell & 3] = tile));
    return String(game.getState()) === String(cells) ? game : new Game(rowsOf(cells));
}

const numbers = readFileSync(0, "utf8").match(/\d+/g).map(Number);
while (numbers.length > 0) {
    const game = startOn(numbers.splice(0, 16));
    game[["moveLeft", "moveUp", "moveRight", "moveDown"][numbers.shift()]]();
    answer(`${game.getState().map((row) => row.join(" ")).join("\n")}\nscore ${game.getScore()}`);
}
