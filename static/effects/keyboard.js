// Short ways through a game with a keyboard. Tab and Enter reach everything without them.
addEventListener("keydown", (event) => {
  const shown = document.getElementById("game-screen");
  if (!shown || event.ctrlKey || event.metaKey || event.altKey) return;
  const pad = [...shown.querySelectorAll(".numbers button")];
  const choices = pad.length ? pad : [...shown.querySelectorAll(".held button, .far-side button")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && choices.length) {
    const at = choices.indexOf(document.activeElement);
    const first = shown.querySelector(".numbers button, .held button");
    (at < 0 ? first : choices.at((at + step) % choices.length))?.focus();
  } else if (event.repeat) {
    if (event.key === "Enter") event.preventDefault(); // a key that is held down is one press
  } else if (event.key === "Escape") {
    shown.querySelector("#cover > .main")?.click();
  } else if (event.key === "Enter" && !event.target.closest("button, a")) {
    shown.querySelector(".main, .skip")?.click();
  } else if (/^[1-6]$/.test(event.key) && !pad.length) {
    shown.querySelector(`.held button:nth-child(${event.key})`)?.click();
  }
});
