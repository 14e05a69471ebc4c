// The sounds of cards and pegs, made with WebAudio. A "muggins:sound" event names the one to play.
// A screen that has pegs lists their holes in data-pegs, and a click comes when they change.
(() => {
  const WAKING_MS = 1000; // how long a sound may wait for the audio to start
  const SILENT = 0.0001; // a fade cannot reach 0
  const ATTACK = 0.004; // seconds
  const [C, E, G, HIGH_C] = [523, 659, 784, 1047]; // hertz
  let audio, noise, waiting, pegs;

  const isOn = () => document.querySelector("#app[data-sound]");

  // Audio may be missing, refused or broken, and the game goes on without it.
  async function attempt(action) {
    try {
      await action();
    } catch {}
  }

  function fade(source, output, delay, seconds, volume) {
    const start = audio.currentTime + delay;
    const level = audio.createGain();
    level.gain.setValueAtTime(SILENT, start);
    level.gain.linearRampToValueAtTime(volume, start + ATTACK);
    level.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
    output.connect(level).connect(audio.destination);
    source.onended = () => level.disconnect(); // so that the browser may free the nodes
    source.start(start);
    source.stop(start + seconds);
  }

  function tone(hertz, delay, seconds, volume) {
    const source = audio.createOscillator();
    source.type = "triangle";
    source.frequency.value = hertz;
    fade(source, source, delay, seconds, volume);
  }

  function rustle(hertz, delay, seconds, volume) {
    if (!noise) {
      noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
      noise.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * Math.random() - 1));
    }
    const source = audio.createBufferSource();
    const band = audio.createBiquadFilter();
    source.buffer = noise;
    band.type = "bandpass";
    band.frequency.value = hertz;
    fade(source, source.connect(band), delay, seconds, volume);
  }

  function tune(notes, beat) {
    notes.forEach((hertz, at) => tone(hertz, at * beat, at + 1 < notes.length ? 0.3 : 0.8, 0.15));
  }

  const SOUNDS = {
    card: () => rustle(1800, 0, 0.14, 0.45),
    shuffle() {
      for (let card = 0; card < 14; card++) rustle(2200 + 90 * card, 0.032 * card, 0.06, 0.25);
    },
    peg: () => tone(1150, 0, 0.05, 0.2),
    win: () => tune([C, E, G], 0.12),
    lose: () => tune([E / 2, C / 2], 0.22),
    fanfare: () => tune([G / 2, C, E, G, E, G, HIGH_C], 0.11),
  };

  // Sleeping audio would keep every sound that it was given, and play them all when it woke.
  function play(name) {
    if (!audio || !isOn() || document.hidden) return;
    if (audio.state === "running") attempt(SOUNDS[name]);
    else waiting = { name, since: performance.now() };
  }

  // Only a tap or a key may start audio, and iOS stops it whenever the app is left.
  function wake() {
    if (audio?.state === "running" || !isOn()) return;
    attempt(async () => {
      audio ??= new AudioContext();
      await audio.resume();
      if (waiting && performance.now() - waiting.since < WAKING_MS) play(waiting.name);
      waiting = null;
    });
  }

  function followThePage() {
    if (audio?.state === "running" && !isOn()) attempt(() => audio.suspend());
    const board = document.querySelector("[data-pegs]");
    if (board && board === pegs?.board && board.dataset.pegs !== pegs.holes) play("peg");
    pegs = { board, holes: board?.dataset.pegs };
  }

  document.addEventListener("muggins:sound", ({ detail }) => play(detail));
  for (const kind of ["pointerup", "click", "keydown"]) addEventListener(kind, wake, true);
  // Once more after the app has had the tap, which may have turned the sound on.
  addEventListener("click", wake);
  const changes = { subtree: true, childList: true, attributeFilter: ["data-sound", "data-pegs"] };
  new MutationObserver(followThePage).observe(document.body, changes);
  followThePage();
})();
