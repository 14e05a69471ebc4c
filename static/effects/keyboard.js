// Short ways through a game with a keyboard. Tab and Enter reach everything without them.
addEventListener("keydown", (event) => {
  const shown = document.getElementById("game-screen");
  if (!shown || event.ctrlKey || event.metaKey || event.altKey) return;
  const pad = [...shown.querySelectorAll(".numbers button")];
  // On a shared tablet, the keys belong to the edge that has the focus, or else to any hand that can be played.
  const hand = (event.target.closest(".edge") ?? shown).querySelector(":is(.held, .in-hand) .hand:has(button)");
  const cards = [...(hand?.querySelectorAll("button") ?? [])];
  const choices = pad.length ? pad : [...cards, ...shown.querySelectorAll(".far-side button, .opens")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && choices.length) {
    const at = choices.indexOf(document.activeElement);
    choices.at(at < 0 ? 0 : (at + step) % choices.length).focus();
  } else if (event.repeat) {
    if (event.key === "Enter") event.preventDefault(); // a key that is held down is one press
  } else if (event.key === "Escape") {
    shown.querySelector("#cover > .main")?.click();
  } else if (event.key === "Enter" && !event.target.closest("button, a")) {
    shown.querySelector(".main, .skip")?.click();
  } else if (/^[1-7]$/.test(event.key) && !pad.length) {
    hand?.querySelector(`button:nth-child(${event.key})`)?.click();
  }
});
