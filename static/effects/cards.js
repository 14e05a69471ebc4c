// Moves each card from where it last lay, and lets the player drag one in place of a tap.
{
  const FLIGHT_MS = 300;
  const DEALT_EVERY_MS = 45;
  const DRAG_STARTS = 8; // pixels: a finger that moves less is tapping
  const DRAG_COUNTS = 0.4; // of a card's height
  let places = new Map();

  // Unlike getBoundingClientRect, this is not changed by a movement that is under way.
  function placeOf(element) {
    const place = { x: element.offsetWidth / 2, y: element.offsetHeight / 2, width: element.offsetWidth };
    for (let at = element; at; at = at.offsetParent) {
      place.x += at.offsetLeft;
      place.y += at.offsetTop;
    }
    return place;
  }

  function measure(shown) {
    const found = shown?.querySelectorAll("[data-piece], [data-spot]") ?? [];
    return new Map([...found].map((one) => [one.dataset.piece ?? one.dataset.spot, placeOf(one)]));
  }

  function fly(card, from, to, delay, isTurned) {
    const scale = isTurned ? "0.1, 1" : from.width / to.width;
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${scale})`;
    move(card, [{ transform: start, opacity: isTurned ? 0 : 1, offset: 0 }], { duration: FLIGHT_MS, delay });
  }

  watchers.push((shown, hasMoved) => {
    const before = places;
    places = measure(shown);
    const isFirstSight = before.size === 0;
    if (!shown || (isFirstSight && !shown.matches(".throwing"))) return;
    let arrived = 0;
    for (const card of shown.querySelectorAll("[data-piece]")) {
      const to = places.get(card.dataset.piece);
      const was = before.get(card.dataset.piece);
      if (!was) {
        const from = places.get(card.dataset.from) ?? { ...to, y: to.y - card.offsetHeight };
        fly(card, from, to, DEALT_EVERY_MS * arrived++, true);
      } else if (Math.hypot(was.x - to.x, was.y - to.y) > DRAG_STARTS) {
        fly(card, was, to, 0, false);
      }
    }
    if (arrived && shown.matches(".throwing")) sound("shuffle");
    else if (hasMoved) sound("card");
  });
  addEventListener("resize", () => (places = measure(table())));

  let drag = null;
  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  const stopAFling = (event) => drag?.held && event.cancelable && event.preventDefault();
  addEventListener("pointerdown", (event) => {
    const card = event.isPrimary && event.target.closest("#game-screen button.card");
    drag = card ? { card, x: event.clientX, y: event.clientY } : null;
    if (card) card.addEventListener("touchmove", stopAFling, { passive: false });
  });
  addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.held && Math.hypot(x, y) < DRAG_STARTS) return;
    document.body.setAttribute("data-dragging", "");
    drag.held?.cancel();
    drag.held = drag.card.animate({ translate: `${x}px ${y}px`, zIndex: 2 }, { fill: "forwards" });
  });
  function drop(event) {
    const { card, held, x, y } = drag ?? {};
    drag = null;
    if (!held) return;
    document.body.removeAttribute("data-dragging");
    held.cancel();
    // The browser may follow a drag with a click of its own, which would be a second move.
    const swallow = (click) => click.isTrusted && click.stopImmediatePropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    if (event.type !== "pointerup" || !card.isConnected) return;
    const [across, down] = [event.clientX - x, event.clientY - y];
    const onward = card.closest(".held") ? -down : down; // a card in the crib is dragged back down
    const isWobble = Math.hypot(across, down) < DRAG_COUNTS * card.offsetWidth;
    if (!isWobble && onward < DRAG_COUNTS * card.offsetHeight) return;
    const place = places.get(card.dataset.piece);
    places.set(card.dataset.piece, { ...place, x: place.x + across, y: place.y + down });
    card.click();
  }
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
}
