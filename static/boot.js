// The shell while Python loads: progress, failure, and the taps that come too early.
// Written in old JavaScript, so that a browser too old for the rest can still say so.
(function () {
  "use strict";
  var STALL_MS = 45000;
  var SETTINGS_VERSION = 0; // the build writes in the latest
  var early = [];
  var running = false;
  var failed = false;
  var LAST_TAB = "muggins-last-tab";
  var stall, count, restoreWords, bytes, encoder;
  var look = byId("app").className;
  var builtLinks = tabLinks().map(function (tab) { return tab.getAttribute("href"); });

  function byId(id) {
    return document.getElementById(id);
  }

  function fail(text, final) {
    if (running || failed) return;
    failed = true;
    clearTimeout(stall);
    byId("loading").className = "toast";
    byId("loading-text").textContent = text;
    byId("progress").hidden = true;
    byId("retry").hidden = Boolean(final);
    window.dispatchEvent(new Event("muggins:settled"));
  }

  function progress(fraction, text) {
    if (running || failed) return;
    if (byId("progress").value !== fraction) byId("progress").value = fraction;
    if (byId("loading-text").textContent !== text) byId("loading-text").textContent = text;
    clearTimeout(stall);
    // A blocked runtime hangs without an error.
    stall = setTimeout(fail, STALL_MS, "Muggins is taking too long to load. Check the connection.");
  }

  function savedSettings() {
    try {
      if (localStorage.getItem("muggins:settings~") !== null) return null;
      var text = localStorage.getItem("muggins:settings");
    } catch (error) {
      return {}; // storage is blocked, so the rules are the standard ones
    }
    try {
      return text === null ? {} : JSON.parse(text);
    } catch (error) {
      return null;
    }
  }

  function onClick(event) {
    var key = event.target.closest("button[data-do]");
    if (!key) return;
    var name = key.getAttribute("data-do");
    early.push([name, ""]);
    var isShown = count.tap(name);
    byId("taken").textContent = isShown ? "" : key.textContent + " is coming.";
    if (isShown) keepTheHand();
  }

  // Storage that is blocked only means that nothing is remembered.
  function stored(storage, key, text) {
    try {
      if (text !== undefined && window[storage].getItem(key) !== text) window[storage].setItem(key, text);
      return window[storage].getItem(key);
    } catch (error) {
      return null;
    }
  }

  function tabLinks() {
    return Array.prototype.slice.call(document.querySelectorAll("#tabs a"));
  }

  // The cards go into the link, as they do once Python is up, so that a reload finds them.
  function keepTheHand() {
    history.replaceState(null, "", count.link());
    tabLinks()[0].setAttribute("href", count.link());
    stored("sessionStorage", "muggins-tab:Count", count.link());
  }

  // A later visit opens on the tab that was last used. Only a tap is a use, and a link is none.
  function noteTheTab(event) {
    var tab = event.target.closest("#tabs a") || document.querySelector(".ready #tabs [aria-current]");
    if (tab) stored("localStorage", LAST_TAB, tab.getAttribute("data-tab"));
  }

  function openTheLastTab() {
    tabLinks().forEach(function (tab) {
      var name = tab.getAttribute("data-tab");
      var left = stored("sessionStorage", "muggins-tab:" + name);
      if (left && left[0] === "#") tab.setAttribute("href", left);
      if (!location.hash && name === stored("localStorage", LAST_TAB)) history.replaceState(null, "", tab.getAttribute("href"));
    });
  }

  function onLink() {
    var saved = savedSettings();
    var isStandard = saved && (saved.version || 1) <= SETTINGS_VERSION && (saved.game || "six-card") === "six-card";
    byId("taken").textContent = "";
    var isShown = isStandard && count.open(location.hash);
    early.push(["link", location.hash]);
    window.earlyFrame(location.hash);
    document.body.className = isShown ? "" : "waiting";
  }

  // A hash of a stored text, four bytes at a time. Python would take far longer just to receive it.
  function stamp(text) {
    var most = text.length * 3 + 4; // bytes of UTF-8, with padding
    if (!bytes || bytes.length < most) bytes = new Uint8Array(most);
    encoder = encoder || new TextEncoder();
    var size = encoder.encodeInto(text, bytes).written;
    var words = new Int32Array(bytes.fill(0, size, size + 3).buffer, 0, (size + 3) >> 2);
    var hash = size;
    for (var at = 0; at < words.length; at++) {
      hash = Math.imul(hash ^ words[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  function keys(storage, start) {
    return Object.keys(storage).filter(function (key) { return key.startsWith(start); });
  }

  function stamps(storage, start) {
    var found = Object.create(null);
    keys(storage, start).forEach(function (key) { found[key.slice(start.length)] = stamp(storage.getItem(key) || ""); });
    return found;
  }

  window.muggins = {
    stamp: stamp,
    // One text reaches Python far more quickly than a list of them.
    stamps: function (storage, start) { return JSON.stringify(stamps(storage, start)); },
    keys: function (storage, start) { return JSON.stringify(keys(storage, start)); },
    fail: fail,
    progress: progress,
    // Python calls this when it is ready, and gets every link and tap so far.
    handOver: function () {
      running = true;
      clearTimeout(stall);
      byId("root").removeEventListener("click", onClick);
      window.removeEventListener("hashchange", onLink);
      // Back to the page as it was built, which is what Python expects to find.
      restoreWords();
      count.restore();
      window.earlyFrame("");
      delete document.body.dataset.frame;
      byId("app").className = look;
      tabLinks().forEach(function (tab, at) { tab.setAttribute("href", builtLinks[at]); });
      byId("loading").hidden = true;
      document.body.className = "ready";
      window.dispatchEvent(new Event("muggins:settled"));
      return early;
    },
    retry: function () {
      location.reload();
    },
  };

  byId("loading").hidden = false;
  byId("retry").onclick = function () {
    window.muggins.retry();
  };
  // These arrived in about the releases that Pyodide and the styles need.
  if (!window.WebAssembly || !WebAssembly.Tag || !window.DecompressionStream || !CSS.supports("selector(:has(a))")) {
    var needs = "It needs WebAssembly, and Safari 16.4, Chrome 112, Firefox 121 or later.";
    fail("This browser is too old for Muggins. " + needs, true);
    return;
  }
  var settings = savedSettings() || {};
  if (settings.theme === "light" || settings.theme === "dark") byId("app").className = settings.theme;
  if (settings.four_colour) byId("app").className += " four-colour";
  if (settings.large_print) byId("app").className += " large-print";
  if (navigator.standalone) document.documentElement.className = "standalone";
  if (navigator.standalone === false) document.documentElement.className = "safari"; // no other browser has it
  count = window.earlyCount();
  restoreWords = window.earlyWords(settings.words || "auto");
  byId("root").addEventListener("click", onClick);
  window.addEventListener("hashchange", onLink);
  document.addEventListener("click", noteTheTab, true);
  openTheLastTab();
  onLink();
  progress(0, "Loading…");
  var script = document.createElement("script");
  script.type = "module";
  script.src = byId("downloads").getAttribute("data-start");
  script.onerror = function () {
    fail("Muggins could not be downloaded. Check the connection.");
  };
  document.head.appendChild(script);
})();
