// Stands in for the web page, which some classes draw on: it has every property, takes every call,
// and as a list it is empty.
const plain = { [Symbol.iterator]: () => [].values(), [Symbol.toPrimitive]: () => "", length: 0, then: undefined };
const anything = new Proxy(function () {}, {
    get: (_, name) => (name in plain ? plain[name] : anything),
    set: () => true,
    apply: () => anything,
    construct: () => anything,
});

for (const name of ["document", "window", "localStorage", "alert", "addEventListener", "requestAnimationFrame"])
    Object.defineProperty(globalThis, name, { value: anything, writable: true });
