// Stands in the page itself, so that it runs before the first paint and whatever else fails to load.
// main.js imports it too, for file hosts whose security policy forbids inline scripts.

document.documentElement.classList.add("scripted");
try {
  // A chosen theme must not flash.
  const theme = JSON.parse(localStorage.getItem("foxgeese.v2.setting.theme") ?? "");
  document.documentElement.dataset.theme = theme;
} catch {
  // Nothing is stored, or storage is in trouble, which the page reports later.
}

// When a file fails, no module of its graph runs, and only its element's error event tells.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof Element && target.hasAttribute("data-essential"))) return;
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", apologise);
    else apologise();
  },
  { capture: true },
);

function apologise() {
  document.getElementById("broken")?.removeAttribute("hidden");
}

// Following the link would drop the address's fragment, which may hold a game.
addEventListener("click", (event) => {
  if (!(event.target instanceof Element && event.target.closest("#broken a"))) return;
  event.preventDefault();
  location.reload();
});
