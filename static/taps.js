// A double tap is one action. Its second half never lands on whatever the first half brought up.
(function () {
  "use strict";
  var DOUBLE_TAP_MS = 400;
  var last = null;

  function isInside(event, box) {
    return event.clientX >= box.left && event.clientX <= box.right && event.clientY >= box.top && event.clientY <= box.bottom;
  }

  function onClick(event) {
    var control = event.isTrusted && event.target.closest("button, a, summary, input, rect[data-do]");
    if (!control || control.type === "file") return;
    var name = control.getAttribute("data-do") || control.getAttribute("href") || control.textContent;
    if (last && event.timeStamp - last.time < DOUBLE_TAP_MS) {
      // Only a key that is marked so counts every quick tap, as 5, 5, 5 must.
      var isEcho = name === last.name ? !control.hasAttribute("data-repeats") : event.detail > 0 && isInside(event, last.box);
      if (isEcho) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
    }
    last = { name: name, time: event.timeStamp, box: control.getBoundingClientRect() };
  }

  document.addEventListener("click", onClick, true);
  // iOS shows :active only on a page that listens for touches.
  document.addEventListener("touchstart", function () {}, { passive: true });
})();
