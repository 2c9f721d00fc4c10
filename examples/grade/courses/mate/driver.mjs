// Mate Academy: the class in Game.class.js, as CommonJS or an ES module.
//
//     2048 grade --with examples/grade/courses/mate --check spawn,score class/*
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import "./page.mjs";

// If there are several, the grader puts each of them first in turn.
const files = process.argv.slice(2).filter((path) => /\/game\.class\.[cm]?js$/i.test(path));
if (files.length === 0) throw new Error("There is no Game.class.js.");

const answer = console.log;
console.log = console.error;
const exported = await import(pathToFileURL(files[0]));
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
