import { language } from "./api.js";
import { select } from "./controls.js";
import { _ } from "./i18n.js";

/** @type {Record<string, string>} */
const names = JSON.parse(document.documentElement.dataset.languages ?? "{}");
const LANGUAGES = Object.entries(names).map(([id, name]) => ({ id, name }));

const YEAR = 365 * 24 * 60 * 60;

export function languagePicker() {
  return select(_("Language"), LANGUAGES, language, (code) => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, and friends join over plain HTTP
    document.cookie = `lang=${code}; path=/; max-age=${YEAR}; samesite=lax`;
    const url = new URL(location.href);
    url.searchParams.delete("lang");
    history.replaceState(null, "", url);
    location.reload();
  });
}
