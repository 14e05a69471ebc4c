// Draws the header and the tabs of the screen that is opening, from a table that the build wrote.
window.earlyFrame = function (link) {
  "use strict";
  var FRAMES = {}; // the build writes these in
  var word = link.slice(1).split("?")[0];
  var params = new URLSearchParams(link.slice(word.length + 1));
  var frame = FRAMES.places[FRAMES.words[word]] || { sides: [], signs: [] };
  var sign = frame.signs.find(function (pair) { return params.has(pair[0]); });
  if (sign) frame = FRAMES.places[sign[1]];

  document.querySelectorAll("#sides a").forEach(function (side, at) {
    if (!frame.sides[at]) return;
    side.textContent = frame.sides[at][0];
    side.setAttribute("href", frame.sides[at][1]);
  });
  document.querySelectorAll("header a, #tabs a").forEach(function (way) {
    var isCurrent = way.dataset.tab ? way.dataset.tab === frame.tab : way.getAttribute("href") === frame.link;
    if (isCurrent) way.setAttribute("aria-current", "page");
    else way.removeAttribute("aria-current");
  });
  // The styles hide what this frame lacks.
  document.body.dataset.frame = frame.fillsWindow ? "none" : frame.sides.length ? "switch" : "plain";
};
