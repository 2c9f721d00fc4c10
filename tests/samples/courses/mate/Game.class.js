class Game {
    constructor(rows) {
        this.rows = rows;
        this.score = 0;
        this.field = document.querySelector(".field");
    }
    start() { this.started = true; this.addTile(); }
    getState() { return this.rows.map((row) => [...row]); }
    getScore() { return this.score; }
    addTile() {
        const row = this.rows.find((cells) => cells.includes(0));
        row[row.indexOf(0)] = 2;
        for (const cell of this.field.children) cell.classList.add("new");
    }
    move(place) {
        const before = String(this.rows);
        for (let lane = 0; lane < 4 && this.started; lane++) {
            const places = [0, 1, 2, 3].map((at) => place(lane, at));
            const tiles = places.map(([row, column]) => this.rows[row][column]).filter(Boolean);
            for (const [row, column] of places) {
                const tile = tiles.shift() ?? 0, merges = tiles[0] === tile && tiles.shift();
                this.rows[row][column] = merges ? 2 * tile : tile;
                this.score += merges ? this.rows[row][column] : 0;
            }
        }
        if (String(this.rows) !== before) this.addTile();
    }
    moveLeft() { this.move((lane, at) => [lane, at]); }
    moveRight() { this.move((lane, at) => [lane, 3 - at]); }
    moveUp() { this.move((lane, at) => [at, lane]); }
    moveDown() { this.move((lane, at) => [3 - at, lane]); }
}

module.exports = Game;
