// After a move: says it, lights each combination of a count, and then walks the pegs hole by hole.
{
  const PHRASE_MS = 350;
  const LETTER_MS = 32;
  const LEAP_MS = 220;
  const HOLE_MS = 70;
  const LONGEST_WALK_MS = 900;
  const holeOf = (peg) => [peg.cx.baseVal.value, peg.cy.baseVal.value];
  let holes = [];

  // Says and lights each phrase in turn, and returns how long that will take.
  function recite(shown) {
    const cards = shown.querySelectorAll(".held .card");
    let delay = 0;
    for (const phrase of shown.querySelectorAll("[data-lights]")) {
      const lit = phrase.dataset.lights.split(" ");
      const duration = isStill() ? 0 : PHRASE_MS + LETTER_MS * phrase.textContent.length;
      delay ||= isStill() ? 0 : 2 * LEAP_MS; // the cards arrive first
      move(phrase, { opacity: [0, 1] }, { duration: LEAP_MS, delay });
      after(delay, () => say(phrase.textContent));
      cards.forEach((card, place) => {
        const look = lit.includes(String(place)) ? { transform: "translateY(-0.7em)" } : { opacity: 0.35 };
        move(card, [{ ...look, offset: 0.15 }, { ...look, offset: 0.9 }], { duration, delay, fill: "none" });
      });
      delay += duration;
    }
    return delay;
  }

  // The back peg leaps over the front one, and counts on from there.
  function walk(peg, from, delay) {
    const [x, y] = holeOf(peg);
    const route = peg.dataset.route.split(" ").map((hole) => hole.split(","));
    const each = Math.min(HOLE_MS, LONGEST_WALK_MS / route.length);
    const duration = LEAP_MS + each * route.length;
    const at = ([across, down], lift = 0) => `translate(${across - x}px, ${down - y - lift}px)`;
    const frames = [{ transform: at(from), offset: 0 }];
    route.forEach((hole, step) => {
      const time = LEAP_MS + each * step;
      frames.push({ transform: at(hole, 5), offset: time / duration });
      frames.push({ transform: at(hole), offset: (time + 0.6 * each) / duration });
      if (step === 0 || !isStill()) after(isStill() ? 0 : delay + time, () => sound("peg"));
    });
    move(peg, frames, { duration, delay, easing: "linear" });
  }

  watchers.push((shown, hasMoved) => {
    const pegs = [...(shown?.querySelectorAll(".peg") ?? [])];
    const before = holes;
    holes = pegs.map((peg) => ({ hole: holeOf(peg), isFront: peg.matches(".front") }));
    if (!hasMoved) return;
    if (shown.dataset.calls) say(shown.dataset.calls);
    const delay = recite(shown);
    pegs.forEach((peg, at) => {
      const hasLeapt = peg.dataset.route && before.length === pegs.length && !before[at].isFront;
      if (hasLeapt && peg.getBoundingClientRect().width) walk(peg, before[at].hole, delay);
    });
    if (shown.dataset.cheer) sound(shown.dataset.cheer);
  });
}
