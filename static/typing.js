// Typing "876aa" or "5h 10d" presses the card keys that are on the screen.
(function () {
  "use strict";
  // A ten is typed as "10" or "t", so "1" alone does nothing.
  var RANKS = { a: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 0: 10, t: 10, j: 11, q: 12, k: 13 };

  function shown(selector) {
    return Array.from(document.querySelectorAll(selector)).find(function (key) { return key.offsetWidth; });
  }

  function keyFor(typed) {
    if (typed in RANKS) return shown("#ranks > :nth-child(" + RANKS[typed] + ")");
    if (/^[cdhs]$/.test(typed)) return shown("#suits > .suit-" + typed.toUpperCase());
    if (typed === "?") return shown("[data-do^=TapUnknown]");
    // The proof of a count lies where the key that deletes was.
    if (typed === "backspace") return shown("#ranks > :last-child, #proof ~ .actions > :first-child");
  }

  document.addEventListener("keydown", function (event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("input, textarea, select")) return;
    var key = keyFor(event.key.toLowerCase());
    if (!key) return;
    event.preventDefault();
    key.click();
  });
})();
