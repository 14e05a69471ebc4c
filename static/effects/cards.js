// Moves each card from where it last lay, and lets the player drag one in place of a tap.
{
  const FLIGHT_MS = 300;
  const DEALT_EVERY_MS = 45;
  const DRAG_STARTS = 8; // pixels: a finger that moves less is tapping
  const DRAG_COUNTS = 0.4; // of a card's height
  let places = new Map();

  // At the edge of a shared tablet, a hand is turned to face its owner.
  function angleOf(element) {
    const turned = element.closest(".turned");
    return ((turned && parseFloat(getComputedStyle(turned).rotate)) || 0) * (Math.PI / 180);
  }
  const turn = (x, y, angle) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];

  // Unlike getBoundingClientRect, this is not changed by a movement that is under way.
  function placeOf(element) {
    const place = { x: element.offsetWidth / 2, y: element.offsetHeight / 2, width: element.offsetWidth };
    for (let at = element; at; at = at.offsetParent) {
      if (at.matches(".turned")) {
        const [middleX, middleY] = [at.offsetWidth / 2, at.offsetHeight / 2];
        const [x, y] = turn(place.x - middleX, place.y - middleY, angleOf(at));
        Object.assign(place, { x: middleX + x, y: middleY + y });
      }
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
    const [x, y] = turn(from.x - to.x, from.y - to.y, -angleOf(card));
    const start = `translate(${x}px, ${y}px) scale(${scale})`;
    move(card, [{ transform: start, opacity: isTurned ? 0 : 1, offset: 0 }], { duration: FLIGHT_MS, delay });
  }

  watchers.push((shown, hasMoved) => {
    const before = places;
    places = measure(shown);
    const isFirstSight = before.size === 0;
    if (!shown || (isFirstSight && !shown.matches(".throwing"))) return;
    const cards = [...shown.querySelectorAll("[data-piece]")];
    const deal = `${parseInt(cards[0]?.dataset.piece)}-`;
    const isNewDeal = ![...before.keys()].some((piece) => piece.startsWith(deal));
    let arrived = 0;
    for (const card of cards) {
      if (!card.offsetWidth) continue;
      const to = places.get(card.dataset.piece);
      const was = before.get(card.dataset.piece);
      if (!was && !isNewDeal && card.dataset.from === "pack") {
        fly(card, to, to, 0, true); // it is turned over where it lies
      } else if (!was) {
        const from = places.get(card.dataset.from) ?? { ...to, y: to.y - card.offsetHeight };
        fly(card, from, to, DEALT_EVERY_MS * arrived++, true);
      } else if (was.width && Math.hypot(was.x - to.x, was.y - to.y) > DRAG_STARTS) {
        fly(card, was, to, 0, false);
      }
    }
    if (isNewDeal && arrived && shown.matches(".throwing")) sound("shuffle");
    else if (hasMoved) sound("card");
  });
  addEventListener("resize", () => (places = measure(table())));

  let drag = null;
  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  const stopAFling = (event) => drag?.held && event.cancelable && event.preventDefault();
  addEventListener("pointerdown", (event) => {
    const card = event.isPrimary && event.target.closest("#game-screen button.card:not(.hold ~ * *)");
    drag = card ? { card, x: event.clientX, y: event.clientY } : null;
    if (card) card.addEventListener("touchmove", stopAFling, { passive: false });
  });
  addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [x, y] = turn(event.clientX - drag.x, event.clientY - drag.y, -angleOf(drag.card));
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
    const [, nearer] = turn(across, down, -angleOf(card));
    const onward = card.closest(".far-side") ? nearer : -nearer; // a card in the crib is dragged back down
    const isWobble = Math.hypot(across, down) < DRAG_COUNTS * card.offsetWidth;
    if (!isWobble && onward < DRAG_COUNTS * card.offsetHeight) return;
    const place = places.get(card.dataset.piece);
    places.set(card.dataset.piece, { ...place, x: place.x + across, y: place.y + down });
    card.click();
  }
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
}
