/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Board
 * @property {Point[]} centres
 * @property {number[][]} ways
 * @property {number[][]} costs
 * @property {[number, number, Point, Point][]} seams
 * @property {[number, number][]} stairs
 * @property {number[]} tunnels
 * @property {number} start
 * @property {number[]} ends
 * @property {number} clearance
 * @property {boolean} isSquare
 * @property {number[]} background
 * @property {number[]} trail
 * @property {number[]} hint
 */

/** On the screen a corridor is at least this wide, so a large maze is shown in part. */
const LEAST_CORRIDOR = 16;
/** The view moves once the player is further from its middle than this share of its size. */
const FREE_SHARE = 0.3;
const HINT_MOVES = 6;
/** Keys, by eighths of a turn clockwise from the right. */
const KEYS = [
  ["ArrowRight", "KeyD", "Numpad6"], ["KeyC", "Numpad3"], ["ArrowDown", "KeyS", "Numpad2"], ["KeyZ", "Numpad1"],
  ["ArrowLeft", "KeyA", "Numpad4"], ["KeyQ", "Numpad7"], ["ArrowUp", "KeyW", "Numpad8"], ["KeyE", "Numpad9"],
];

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const board = /** @type {Board} */ (JSON.parse(byId("board").textContent ?? ""));
const frame = byId("maze");
const svg = /** @type {SVGSVGElement} */ (frame.firstElementChild);
/** @type {Point} */
const size = [svg.viewBox.baseVal.width, svg.viewBox.baseVal.height];
const seams = new Map(board.seams.map(([from, to, out, back]) => [`${from} ${to}`, { out, back }]));
const above = new Map(board.stairs);
const below = new Map(board.stairs.map(([lower, upper]) => [upper, lower]));
const tunnels = new Set(board.tunnels);
const hasCosts = board.costs.length > 0;

const centre = (/** @type {number} */ place) => board.centres[place] ?? size;
const waysFrom = (/** @type {number} */ place) => board.ways[place] ?? [];
const gap = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(from: number, to: number) => number} */
const cost = (from, to) => board.costs[from]?.[waysFrom(from).indexOf(to)] ?? 1;
/** @type {(from: number, to: number) => boolean} */
const isStair = (from, to) => above.get(from) === to || below.get(from) === to;
/** @type {(from: number, to: number) => Point} */
const aim = (from, to) => seams.get(`${from} ${to}`)?.out ?? centre(to);

// For each place, the least cost to an end and the next place on that way. A place is queued again if it gets cheaper.
const toEnd = new Map(board.ends.map((end) => [end, 0]));
/** @type {Map<number, number>} */
const onward = new Map();
const queue = new Set(board.ends);
for (const place of queue) {
  queue.delete(place);
  for (const from of waysFrom(place)) {
    const total = (toEnd.get(place) ?? 0) + cost(from, place);
    if (total < (toEnd.get(from) ?? Infinity)) {
      toEnd.set(from, total);
      onward.set(from, place);
      queue.add(from);
    }
  }
}

/** Every place that the player has stood on, in order. */
let walk = [board.start];
let hints = 0;
let showsAll = false;
/** The middle of the part that is shown. */
let middle = centre(board.start);
const here = () => walk.at(-1) ?? board.start;
const hasWon = () => board.ends.includes(here());
const flatWays = () => waysFrom(here()).filter((to) => !isStair(here(), to));

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function draw(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return svg.appendChild(shape);
}

const [paper, ink, hintInk] = [board.background, board.trail, board.hint].map((rgb) => `rgb(${rgb.join()})`);
const pen = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round", "stroke-width": board.clearance / 2 };
svg.style.background = `${paper}`;
const trail = draw("path", { ...pen, stroke: `${ink}`, opacity: 0.55 });
const hint = draw("path", { ...pen, stroke: `${hintInk}`, "stroke-dasharray": `0 ${board.clearance * 0.8}` });
const dot = draw("circle", { r: board.clearance * 0.75, fill: `${ink}`, stroke: `${paper}`, "stroke-width": board.clearance / 8 });

/** A line through places. It breaks off at stairs, seams and tunnels.
 * @type {(places: number[]) => string} */
function line(places) {
  return places.map((to, index) => {
    const from = places[index - 1];
    if (from === undefined || isStair(from, to)) return `M${centre(to)}`;
    const seam = seams.get(`${from} ${to}`);
    const half = centre(from).map((length, axis) => (length + (centre(to)[axis] ?? 0)) / 2);
    const [leave, enter] = seam ? [seam.out, seam.back] : [half, half];
    const first = tunnels.has(from) ? `M${enter}` : `L${leave}${seam ? `M${enter}` : ""}`;
    return first + (tunnels.has(to) ? "" : `L${centre(to)}`);
  }).join("");
}

/** The walk without the stretches that it went back along. */
function route() {
  /** @type {number[]} */
  const places = [];
  for (const place of walk) {
    if (places.at(-2) === place) places.pop();
    else places.push(place);
  }
  return places;
}

function score() {
  const spent = walk.slice(1).reduce((sum, to, index) => sum + cost(walk[index] ?? to, to), 0);
  const [mine, best] = [spent, toEnd.get(board.start) ?? 0].map((sum) => Number(sum.toFixed(2)));
  const count = (/** @type {number} */ n, /** @type {string} */ noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
  const moves = count(walk.length - 1, "move") + (hasCosts ? `, at a cost of ${mine}` : "");
  if (!hasWon()) return moves;
  const verdict = mine === best ? "There is no better way!" : `The ${hasCosts ? "least cost" : "fewest"} is ${best}.`;
  return `Solved in ${moves}${hints ? `, with ${count(hints, "hint")}` : ""}. ${verdict}`;
}

/** Fills the frame with the maze, or with the part of it round the player. */
function follow() {
  const room = [frame.clientWidth, frame.clientHeight];
  const fitting = Math.min(...size.map((length, axis) => (room[axis] ?? 1) / length));
  const least = LEAST_CORRIDOR / (2 * board.clearance);
  byId("zoom").hidden = fitting >= least;
  const scale = showsAll ? fitting : Math.max(fitting, least);
  const [x, y] = /** @type {const} */ ([0, 1]).map((axis) => {
    const span = Math.min(size[axis], (room[axis] ?? 1) / scale);
    const player = centre(here())[axis];
    const wanted = Math.min(Math.max(middle[axis], player - FREE_SHARE * span), player + FREE_SHARE * span);
    return { from: Math.min(Math.max(wanted - span / 2, 0), size[axis] - span), span };
  });
  if (!x || !y) return;
  middle = [x.from + x.span / 2, y.from + y.span / 2];
  svg.setAttribute("viewBox", `${x.from} ${y.from} ${x.span} ${y.span}`);
  Object.assign(svg.style, { width: `${x.span * scale}px`, height: `${y.span * scale}px` });
}

function show() {
  trail.setAttribute("d", line(route()));
  hint.setAttribute("d", "");
  dot.setAttribute("transform", `translate(${centre(here())})`);
  dot.setAttribute("opacity", tunnels.has(here()) ? "0.4" : "1");
  byId("status").textContent = score();
  byId("status").classList.toggle("won", hasWon());
  const isIdle = { hint: hasWon(), undo: walk.length < 2, up: !above.has(here()), down: !below.has(here()) };
  for (const [id, idle] of Object.entries(isIdle)) byId(id).ariaDisabled = String(idle);
  follow();
}

/** @type {(to: number | undefined) => void} */
function move(to) {
  if (to !== undefined && !hasWon()) walk.push(to);
  show();
}

/** Takes the way that is nearest to a direction. Of two as near, it does not turn back.
 * @type {(eighth: number) => void} */
function steer(eighth) {
  // Among squares every way has its own key. Other shapes' ways lie between the keys.
  let best = { to: /** @type {number | undefined} */ (undefined), fit: Math.cos(Math.PI * (board.isSquare ? 0.15 : 0.28)) };
  for (const to of flatWays()) {
    const [[x, y], [aimX, aimY]] = [centre(here()), aim(here(), to)];
    const fit = Math.cos(Math.atan2(aimY - y, aimX - x) - (eighth * Math.PI) / 4) - (to === walk.at(-2) ? 0.01 : 0);
    if (fit > best.fit) best = { to, fit };
  }
  move(best.to);
}

/** Walks on for as long as that leads nearer to the pointer.
 * @type {(event: PointerEvent) => void} */
function drag(event) {
  if (!event.buttons) return;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const away = (/** @type {number} */ to) => gap(aim(here(), to), [x, y]);
  while (!hasWon()) {
    const [from, to] = [here(), flatWays().sort((a, b) => away(a) - away(b))[0]];
    if (to === undefined || away(to) >= gap(centre(from), [x, y])) break;
    walk.push(to);
    if (seams.has(`${from} ${to}`)) {
      // The pointer is now on the far side, and would pull the player across the maze.
      frame.onpointermove = null;
      break;
    }
  }
  show();
}

function showHint() {
  const places = [here()];
  for (let next = onward.get(here()); next !== undefined && places.length <= HINT_MOVES; next = onward.get(next)) {
    places.push(next);
  }
  if (hasWon()) return;
  hints += 1;
  hint.setAttribute("d", line(places));
  const [, next] = places;
  const stair = next === above.get(here()) ? "Go upstairs." : next === below.get(here()) ? "Go downstairs." : "";
  byId("status").textContent = next === undefined ? "No way leads to the end." : stair || "Follow the dots.";
}

/** @type {Record<string, () => void>} */
const actions = {
  hint: showHint,
  undo: () => { walk = walk.slice(0, Math.max(walk.length - 1, 1)); show(); },
  again: () => { [walk, hints] = [[board.start], 0]; show(); },
  up: () => move(above.get(here())),
  down: () => move(below.get(here())),
  zoom: () => { showsAll = !showsAll; byId("zoom").ariaPressed = String(showsAll); follow(); },
};
/** @type {Record<string, string>} */
const SHORTCUTS = { KeyH: "hint", Backspace: "undo", PageUp: "up", PageDown: "down" };

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
for (const id of ["up", "down", "climbs"]) byId(id).hidden = board.stairs.length === 0;
byId("slants").hidden = board.isSquare && !board.ways.some((ways, from) => ways.some((to) => {
  return !isStair(from, to) && aim(from, to).every((length, axis) => length !== centre(from)[axis]);
}));
onkeydown = (event) => {
  const [eighth, action] = [KEYS.findIndex((keys) => keys.includes(event.code)), actions[SHORTCUTS[event.code] ?? ""]];
  if (event.ctrlKey || event.metaKey || event.altKey || (eighth < 0 && !action)) return;
  event.preventDefault();
  if (action) action();
  else steer(eighth);
};
frame.onpointerdown = (/** @type {PointerEvent} */ event) => {
  frame.setPointerCapture(event.pointerId);
  frame.onpointermove = drag;
  drag(event);
};
frame.onpointerup = () => { frame.onpointermove = null; };
onresize = follow;
show();
