// What the table's other scripts share: timed movements that a tap can skip, and word of each repaint.
// The build joins the scripts in the order of their names, so this one comes first.
// They animate only `transform` and `opacity`, which a browser draws without waiting for the page.
const table = () => document.querySelector("#game-screen[data-moment]");
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const sound = (name) => document.dispatchEvent(new CustomEvent("muggins:sound", { detail: name }));
const say = (text) => document.dispatchEvent(new CustomEvent("muggins:say", { detail: text }));

const movements = new Set();
const timers = new Set();

function move(element, frames, timing) {
  if (isStill()) return;
  const movement = element.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
  movements.add(movement);
  movement.onfinish = movement.oncancel = () => movements.delete(movement);
}

function after(delay, action) {
  const timer = setTimeout(() => timers.delete(timer) && action(), delay);
  timers.add(timer);
}

function skipAhead() {
  for (const movement of movements) movement.finish();
  if (timers.size) say("");
  timers.clear();
}
for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => table() && skipAhead(), true);

// Python holds its own work back while this is true.
window.muggins.isMoving = () => movements.size > 0 || document.body.hasAttribute("data-dragging");

// Each watcher is given the table, or null, and whether a move has been made since it was last drawn.
const watchers = [];
let lastMoment;
new MutationObserver(() => {
  const shown = table();
  const moment = shown?.dataset.moment;
  if (!moment && !lastMoment) return;
  const hasMoved = Boolean(moment && lastMoment && moment !== lastMoment);
  if (moment !== lastMoment) skipAhead();
  lastMoment = moment;
  for (const watch of watchers) watch(shown, hasMoved);
}).observe(document.getElementById("root"), { subtree: true, childList: true, attributes: true });
