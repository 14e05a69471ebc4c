// Speech, by a voice that the browser calls local. Any other would send the words to a server.
// Android calls every voice local, though its engine may go online, so no text here holds a name.
// A game's "muggins:say" event adds its text to what is being said, and an empty one stops it all.
// Other screens put their words in data-say, and what those are about in data-about.
(() => {
  const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
  const SUITS = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };
  const NOVELTY = /eloquence|speech\.synthesis/; // Apple's robots, bells and whispers
  let voice, hasLooked, isUnlocked, isPlayersDoing;
  let was = {};

  const has = (attribute) => Boolean(document.querySelector(`#app[${attribute}]`));
  const language = (one) => one.lang.replaceAll("_", "-"); // Android writes en_US

  // Speech may be missing, refused or broken, and nothing waits for it.
  function attempt(action) {
    try {
      action();
    } catch {}
  }

  function chooseVoice() {
    voice = null;
    attempt(() => {
      const merit = (one) => 2 * (language(one) === navigator.language) + one.default - 4 * NOVELTY.test(one.voiceURI);
      const usable = speechSynthesis.getVoices().filter((one) => one.localService && /^en(-|$)/i.test(language(one)));
      voice = usable.sort((one, other) => merit(other) - merit(one))[0];
    });
    document.documentElement.toggleAttribute("data-voice", Boolean(voice));
  }

  // Listing the voices starts the device's speech engine, so that waits until one is wanted.
  function lookForAVoice() {
    if (hasLooked || !document.querySelector(".needs-voice, #app[data-speech]")) return;
    hasLooked = true;
    attempt(() => speechSynthesis.addEventListener("voiceschanged", chooseVoice));
    chooseVoice();
  }

  function inWords(text) {
    const named = (_, rank, suit) => (rank ? `${RANKS[rank] ?? rank} of ` : "") + SUITS[suit];
    return text.replace(/(10|[2-9ATJQK])?([♣♦♥♠])\ufe0e?/g, named);
  }

  function say(text) {
    if (!voice || !has("data-speech") || document.hidden) return;
    attempt(() => {
      const words = new SpeechSynthesisUtterance(inWords(text));
      words.voice = voice;
      words.lang = language(voice);
      speechSynthesis.speak(words);
      isUnlocked ||= isPlayersDoing;
    });
  }

  function stop() {
    if (hasLooked) attempt(() => speechSynthesis.cancel());
  }

  // Words that come with a screen, a link or another tab's change are no news, and are not said.
  function followThePage() {
    lookForAVoice();
    const screen = document.querySelector("[data-say]");
    const now = { screen, words: screen?.dataset.say, about: screen?.dataset.about, sound: has("data-sound"), speech: has("data-speech") };
    const isNew = now.words !== was.words || now.about !== was.about;
    if ((isNew && was.words) || (was.sound && !now.sound) || (was.speech && !now.speech)) stop();
    if (isNew && now.words && isPlayersDoing && screen === was.screen) say(now.words);
    was = now;
  }

  function noteThePlayer({ target }) {
    if (target.closest("a")) return;
    isPlayersDoing = true;
    setTimeout(() => (isPlayersDoing = false));
    // iOS lets a game speak in its own time only after it has spoken in a tap.
    if (!isUnlocked && has("data-sound")) say("");
  }

  document.addEventListener("muggins:say", ({ detail }) => {
    if (!detail) stop();
    else if (has("data-sound")) say(detail);
  });
  for (const kind of ["click", "input"]) document.addEventListener(kind, noteThePlayer, true);
  document.addEventListener("visibilitychange", stop);
  addEventListener("hashchange", () => (isPlayersDoing = false), true);
  const attributeFilter = ["data-say", "data-about", "data-sound", "data-speech"];
  new MutationObserver(followThePage).observe(document.body, { subtree: true, childList: true, attributeFilter });
  followThePage();
})();
