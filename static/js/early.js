// Runs before the first paint, so that a chosen theme does not flash. The rest waits for main.js.
document.documentElement.classList.add("scripted");
try {
  const { settings } = JSON.parse(localStorage.getItem("foxgeese.settings") ?? "");
  document.documentElement.dataset.theme = settings.theme;
} catch {
  // Nothing is stored, or storage is in trouble, which the page reports later.
}
