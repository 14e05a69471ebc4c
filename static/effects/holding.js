// On a shared tablet, a hand is turned up only while a finger holds its key or its cards.
// The page has no hidden faces: a click on the key asks Python to draw them, or to take them away.
{
  const holds = new Map(); // by pointer: the edge that it holds, and whether it began on the key
  const keyOf = (edge) => edge.querySelector(".hold");
  const isHeld = (edge) => [...holds.values()].some((hold) => hold.edge === edge);
  const under = (event) => document.elementFromPoint(event.clientX, event.clientY);
  const heldEdge = (event) => event.target.closest?.(".edge:has(.hold)");
  const chosen = new Map(); // by pointer: the card or key that a second finger came down on

  function turnUp(edge, isUp) {
    const key = keyOf(edge);
    if (key && key.getAttribute("aria-pressed") !== String(isUp)) key.click();
  }

  function letGo(pointer) {
    const { edge } = holds.get(pointer) ?? {};
    holds.delete(pointer);
    if (edge && !isHeld(edge)) turnUp(edge, false);
  }

  function letGoOfAll() {
    holds.clear();
    chosen.clear();
    for (const edge of document.querySelectorAll(".edge")) turnUp(edge, false);
  }

  addEventListener("pointerdown", (event) => {
    const edge = heldEdge(event);
    if (!edge || event.button) return;
    const control = event.target.closest("button:not(.hold)");
    if (control) chosen.set(event.pointerId, control);
    else if (event.target.closest(".hold, .in-hand")) {
      holds.set(event.pointerId, { edge, isFromKey: event.target.matches(".hold") });
      turnUp(edge, true);
    }
  });
  addEventListener("pointermove", (event) => {
    const hold = holds.get(event.pointerId);
    if (hold && !hold.edge.contains(under(event))) letGo(event.pointerId);
  });
  // A browser makes no click of a tap while another finger is down, so these edges make their own.
  addEventListener("pointerup", (event) => {
    const hold = holds.get(event.pointerId);
    const control = under(event)?.closest("button");
    const hasSlidToCard = hold?.isFromKey && control?.matches(".card") && hold.edge.contains(control);
    if (hasSlidToCard || (control && control === chosen.get(event.pointerId))) control.click();
    chosen.delete(event.pointerId);
    letGo(event.pointerId);
  });
  addEventListener("pointercancel", (event) => {
    chosen.delete(event.pointerId);
    letGo(event.pointerId);
  });
  // A click that a keyboard makes has no detail. It turns the hand up until the next one.
  addEventListener("click", (event) => event.detail && heldEdge(event) && event.stopImmediatePropagation(), true);
  addEventListener("contextmenu", (event) => heldEdge(event) && event.preventDefault());

  for (const kind of ["blur", "pagehide"]) addEventListener(kind, letGoOfAll);
  document.addEventListener("visibilitychange", letGoOfAll);
  matchMedia("(orientation: portrait)").addEventListener("change", letGoOfAll);
  screen.orientation?.addEventListener("change", letGoOfAll);
}
