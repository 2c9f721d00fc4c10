// The steady world for JavaScript, as steady.c is for C. Timers run in their order and at once, but
// only so many after each key, so that a game with a loop of frames comes to wait too.
const TIMERS_A_KEY = 40;
const LONGEST_WAIT = 5000;

let chance = Number(process.env.KIT_SEED);
const start = 1.6e12 + (chance % 1e8) * 1000;
let elapsed = 0;

Math.random = () => {
    chance = (chance + 0x9e3779b9) | 0;
    let bits = Math.imul(chance ^ (chance >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
};
require("crypto").randomInt = (least, end) =>
    end === undefined ? Math.floor(Math.random() * least) : least + Math.floor(Math.random() * (end - least));

performance.now = () => (elapsed += 10);
Date.now = () => start + performance.now();
globalThis.Date = new Proxy(Date, {
    construct: (real, given, target) => Reflect.construct(real, given.length > 0 ? given : [real.now()], target),
});

const timers = new Set();
let allowed = TIMERS_A_KEY;

function runNext() {
    const timer = [...timers].sort((one, other) => one.due - other.due)[0];
    if (timer === undefined || allowed <= 0 || (allowed < Infinity && timer.due > elapsed + LONGEST_WAIT)) return;
    allowed--;
    elapsed = Math.max(elapsed, timer.due);
    if (timer.period === undefined) timers.delete(timer);
    else timer.due = elapsed + timer.period;
    setImmediate(runNext);
    timer.run();
}

function addTimer(run, delay, period) {
    const timer = { run, period, due: elapsed + delay, ref: () => timer, unref: () => timer };
    timers.add(timer);
    setImmediate(runNext);
    return timer;
}

globalThis.setTimeout = (run, delay = 1, ...given) => addTimer(() => run(...given), Number(delay));
globalThis.setInterval = (run, delay = 1, ...given) => addTimer(() => run(...given), Number(delay), Number(delay));
globalThis.clearTimeout = globalThis.clearInterval = (timer) => timers.delete(timer);
require("timers/promises").setTimeout = (delay, value) => new Promise((done) => setTimeout(done, delay, value));
setTimeout[require("util").promisify.custom] = require("timers/promises").setTimeout;

const keyboard = require("tty").ReadStream.prototype;
const push = keyboard.push;
keyboard.push = function (...given) {
    allowed = TIMERS_A_KEY;
    setImmediate(runNext);
    return push.apply(this, given);
};

// A program that is not reading keys has only its timers to wait for.
process.on("beforeExit", () => {
    allowed = Infinity;
    runNext();
    allowed = TIMERS_A_KEY;
});
