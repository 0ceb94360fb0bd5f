// An answer with its state and its source.
import type { Answer } from "../protocol";
import { make } from "../ui/dom";
import { isKey, named, translated } from "../ui/translation";

export function answerLine({ state, text, source }: Answer, count = 1): HTMLElement {
  const line = make("p", { className: `answer ${state}` }, named(make("em"), "answer", state));
  if (count > 1) line.append(make("em", {}, ` ${count}×`));
  if (text) line.append(" ", make("span", {}, text));
  const key = `source_${source}`;
  if (source) line.append(make("small", {}, translated(make("span"), "source"), " ", isKey(key) ? translated(make("span"), key) : source));
  return line;
}
