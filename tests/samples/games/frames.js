// A right game that draws from a timer, reads lines through readline, and pauses before a new tile.
const board = Array(9).fill(0);
let picture = "";

function slid(key) {
    const cells = [...board];
    for (let lane = 0; lane < 3; lane++) {
        const at = [0, 1, 2].map((i) => ("ad".includes(key) ? 3 * lane + i : lane + 3 * i));
        if ("ds".includes(key)) at.reverse();
        const tiles = at.map((i) => cells[i]).filter(Boolean);
        for (const i of at) cells[i] = tiles.length > 1 && tiles[0] === tiles[1] ? tiles.shift() + tiles.shift() : tiles.shift() || 0;
    }
    return cells;
}

const moves = (key) => String(slid(key)) !== String(board);

function addTile() {
    const empty = [...board.keys()].filter((i) => board[i] === 0);
    board[empty[Math.floor(Math.random() * empty.length)]] = 2;
}

addTile();
setInterval(() => {
    if (picture === String(board)) return;
    picture = String(board);
    console.log(`${[0, 3, 6].map((i) => board.slice(i, i + 3).join("\t")).join("\n")}\n${new Date().toISOString()}`);
    if (![..."wasd"].some(moves)) process.exit();
}, 100);
require("readline").createInterface({ input: process.stdin, output: process.stdout }).on("line", (key) => {
    if (!/^[wasd]$/.test(key) || !moves(key)) return;
    board.splice(0, 9, ...slid(key));
    setTimeout(addTile, 900);
});
