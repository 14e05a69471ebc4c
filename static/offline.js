// Registers the service worker, says whether the app is ready offline, and offers updates.
const byId = (id) => document.getElementById(id);
const say = (text) => (byId("not-saved").textContent = text);
const NOT_SAVED = "Not saved for offline use yet. Muggins will try again on the next visit.";
const NEWS_MS = 4000;
const workers = navigator.serviceWorker;

function offerUpdate() {
  byId("update").hidden = false;
}

// It is shown only on the visit that saves the app.
function sayReady(isNews) {
  say("");
  byId("offline").hidden = !isNews;
  byId("offline").textContent = "Ready offline.";
  setTimeout(() => (byId("offline").hidden = true), NEWS_MS);
}

function reload(registration) {
  if (!registration.waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}

async function register() {
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  const isFirstVisit = !registration.active;
  byId("reload").onclick = window.muggins.retry = () => reload(registration);
  byId("later").onclick = () => (byId("update").hidden = true);

  const watch = (worker) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && registration.active && registration.active !== worker) offerUpdate();
      if (worker.state === "redundant" && !registration.active) say(NOT_SAVED);
    });
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  if (registration.waiting && registration.active) offerUpdate();

  // An installed app may stay open for weeks.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForUpdate);
  lookForUpdate();

  workers.onmessage = ({ data }) => (data === "complete" ? sayReady(isFirstVisit) : say(NOT_SAVED));
  (await workers.ready).active.postMessage("check");
}

// After the first load, so that the two do not compete for the same downloads.
addEventListener(
  "muggins:settled",
  () => {
    if (location.protocol === "file:") say("Running from a file, with no network.");
    else if (workers) register().catch(() => say(NOT_SAVED));
    else say("This browser cannot keep Muggins for offline use. It works while you are online.");
  },
  { once: true },
);
