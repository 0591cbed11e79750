// Completes 404.html, which a file host or the service worker shows at any address: it finds the
// game's folder among those above that address, and chooses the language.

import { negotiateLanguage } from "./language.js";

/** @param {string} stylesheet its path from the game's folder */
async function findRoot(stylesheet) {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length; folders.pop()) {
    const root = `${location.origin}${folders.join("/")}/`;
    const response = await fetch(root + stylesheet).catch(() => null);
    if (response?.ok && response.headers.get("Content-Type")?.startsWith("text/css")) return root;
  }
  return null;
}

const { stylesheet = "" } = document.body.dataset;
const versions = [...document.querySelectorAll("div")];
const codes = versions.map(({ lang }) => lang);

findRoot(stylesheet).then((root) => {
  const [folder] = root ? (location.origin + location.pathname).slice(root.length).split("/") : [];
  const named = codes.find((code) => code === folder);
  const lang = named ?? negotiateLanguage(navigator.languages, codes);
  for (const version of versions) version.hidden = version.lang !== lang;
  document.documentElement.lang = lang;
  document.title = document.querySelector(`div[lang="${lang}"] h2`)?.textContent ?? "";
  if (!root) return;

  for (const link of document.links) link.href = named ? `${root}${named}/` : root;
  const styles = { rel: "stylesheet", href: root + stylesheet };
  document.head.append(Object.assign(document.createElement("link"), styles));
});
