// The page's own words. An element names its string in data-text or data-label, and so follows the language.
import type en from "../../../languages/en/page.json";
import { forgetInTab, recall, recallInTab, remember, whenVisitorLeaves } from "./choices";
import { byId } from "./dom";

export type Key = keyof typeof en;
/** From words.js, which the stage makes of its language packs. Each language has every key. */
declare const WORDS: { strings: Record<string, typeof en>; offered: string[] };

const asked = new URLSearchParams(location.search).get("lang");
const codeOf = (wish: string | null) => wish?.toLowerCase().split(/[-_]/)[0] ?? "";
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (asked && arrival?.type === "navigate") forgetInTab("language"); // the address is the later choice, unlike at a reload

function chosenLanguage(): string {
  const chosen = [recallInTab("language"), asked].map(codeOf).find((code) => Object.hasOwn(WORDS.strings, code));
  const wished = [recall("language"), ...navigator.languages].map(codeOf).find((code) => WORDS.offered.includes(code));
  return chosen ?? wished ?? "en";
}

let language = chosenLanguage();

const strings = (code = language) => WORDS.strings[code]!;
/** For what is not made with `translated`, and must be made again in the new language. */
export const whenTranslated = (update: () => void) => addEventListener("translated", update);
export const isKey = (key: string): key is Key => key in strings();

export function translated<T extends HTMLElement>(element: T, key: Key): T {
  element.dataset.text = key;
  element.textContent = strings()[key];
  return element;
}

/** For names that come from the robot: one that the page has no words for stands as it is. */
export function named<T extends HTMLElement>(element: T, group: string, name: string): T {
  const key = `${group}_${name}`;
  if (isKey(key)) return translated(element, key);
  delete element.dataset.text;
  element.textContent = name.replaceAll("_", " ");
  return element;
}

export function startTranslation(): void {
  const button = byId("language");
  const next = () => WORDS.offered[(WORDS.offered.indexOf(language) + 1) % WORDS.offered.length]!;
  const apply = () => {
    document.documentElement.lang = language;
    for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
      translated(element, element.dataset.text as Key);
    }
    for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
      const label = strings()[element.dataset.label as Key];
      element.setAttribute("aria-label", label);
      if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) element.placeholder = label;
      if (element instanceof HTMLButtonElement) element.title = label;
    }
    Object.assign(button, { lang: next(), textContent: strings(next()).language, hidden: next() === language });
    for (const key of ["on", "off"] as const) document.documentElement.style.setProperty(`--${key}`, JSON.stringify(strings()[key]));
    dispatchEvent(new Event("translated"));
  };
  button.onclick = () => {
    remember("language", (language = next()));
    apply();
  };
  whenVisitorLeaves(() => {
    forgetInTab("language");
    language = chosenLanguage();
    apply();
  });
  apply();
}
