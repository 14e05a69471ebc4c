// Keeps the page in British words until Python is up, by the phrases of ui/british.py.
// It returns a function that puts back the words that the page was built with.
window.earlyWords = function (choice) {
  "use strict";
  var BRITISH = {}; // the build writes these in
  if (choice === "auto" ? navigator.language !== BRITISH.language : choice !== "british") return function () {};
  var pattern = new RegExp(BRITISH.pattern, "gi");
  var app = document.getElementById("app");
  var changed = [];

  function phraseFor(found) {
    var phrase = BRITISH.phrases[Array.prototype.indexOf.call(arguments, found, 1) - 1];
    if (!phrase) return found;
    return /^[A-Z]/.test(found) ? phrase[0].toUpperCase() + phrase.slice(1) : phrase;
  }

  // The node is a text or an attribute.
  function reword(node) {
    var british = node.nodeValue.replace(pattern, phraseFor);
    if (british === node.nodeValue) return;
    changed.unshift([node, node.nodeValue]);
    node.nodeValue = british;
  }

  function rewordWithin(node) {
    if (node.nodeType === Node.TEXT_NODE) reword(node);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    BRITISH.attributes.map(node.getAttributeNode, node).filter(Boolean).forEach(reword);
    node.childNodes.forEach(rewordWithin);
  }

  var observer = new MutationObserver(function () { rewordWithin(app); });
  observer.observe(app, { subtree: true, childList: true, attributeFilter: BRITISH.attributes });
  app.classList.add("british");
  rewordWithin(app);
  return function () {
    observer.disconnect();
    changed.forEach(function (was) { was[0].nodeValue = was[1]; });
  };
};
