import { Store } from "./store.js";

const KEY = "colonnade-theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

// A cookie, because each run may have another port, and local storage is kept by port.
function chosen() {
  const remembered = new RegExp(`${KEY}=(dark|light)`).exec(document.cookie)?.[1];
  return remembered ?? (systemIsDark.matches ? "dark" : "light");
}

export const theme = new Store("");

/** @param {string} name */
function show(name) {
  document.documentElement.dataset.theme = name;
  theme.set(name);
}

show(chosen());
systemIsDark.addEventListener("change", () => show(chosen()));

export function toggleTheme() {
  const name = theme.value === "dark" ? "light" : "dark";
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no cookieStore.
  document.cookie = `${KEY}=${name}; path=/; max-age=31536000; samesite=strict`;
  show(name);
}
