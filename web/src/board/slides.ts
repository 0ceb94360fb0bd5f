// The visuals that are made of text.
import type { Visual } from "../protocol";
import { make } from "../ui/dom";
import { translated } from "../ui/translation";

export interface Slide {
  element: HTMLElement;
  update?(visual: Visual): void;
  /** It has appeared. */
  start?(): void;
  discard?(): void;
}

// Lines break between words, so that a long one makes the type smaller. One of this length may break anywhere.
const LONGEST_WORD = /\S{24}(?=\S)/gu;
const SHORT = 12; // characters; a figure stays on one line with its unit
const NUMBER = /^[-−+~<>$€£ ]*\d/;

export const breakable = (text: string): (Node | string)[] =>
  text
    .replace(LONGEST_WORD, "$&\n")
    .split("\n")
    .flatMap((part, index) => (index ? [make("wbr"), part] : [part]));

export function frame({ id, kind }: Pick<Visual, "id"> & { kind: string }, ...content: (Node | string)[]): HTMLElement {
  const element = make("figure", { className: `slide ${kind}` }, ...content);
  element.dataset.id = id;
  return element;
}

export function textSlide(visual: Visual): Slide {
  const { kind, title, text, items, left_out } = visual;
  const content = make("div", {}, title && make("h2", {}, ...breakable(title)), text && make("p", {}, ...breakable(text)));
  if (kind === "fact" && title.length <= SHORT) content.firstElementChild?.classList.add("short");
  if (kind === "bullets") content.append(make("ul", {}, ...items.map((item) => make("li", {}, ...breakable(item)))));
  if (kind === "bars") content.append(bars(visual));
  if (kind === "table") content.append(table(visual));
  if (left_out) content.append(make("small", {}, `+ ${left_out} `, translated(make("span"), "left_out")));
  return { element: frame(visual, content) };
}

/** The open question. A button sends its words as if they had been typed. */
export function choicesSlide(visual: Visual, say: (text: string) => void): Slide {
  const { title, items, left_out } = visual;
  const buttons = items.map((item) => {
    // A double tap must not also answer the question that comes next.
    const onclick = ({ detail }: MouseEvent) => detail < 2 && say(item);
    return make("button", { type: "button", onclick }, ...breakable(item));
  });
  const group = make("div", { role: "group", ariaLabel: title }, ...buttons);
  const content = make("div", {}, make("h2", {}, ...breakable(title)), group);
  if (left_out) content.append(make("small", {}, `+ ${left_out} `, translated(make("span"), "left_out")));
  return { element: frame(visual, content) };
}

function bars({ bars }: Visual): HTMLElement {
  const largest = Math.max(...bars.map(({ value }) => Math.abs(value))) || 1;
  const shares = bars.map(({ value }) => value / largest);
  const [low, high] = [Math.min(0, ...shares), Math.max(0, ...shares)];
  const percent = (share: number) => `${(100 * share) / (high - low || 1)}%`;
  const rows = bars.flatMap(({ label, text }, index) => {
    const [bar, share] = [make("i"), shares[index]!];
    Object.assign(bar.style, { marginLeft: percent(Math.min(share, 0) - low), width: percent(Math.abs(share)) });
    return [make("span", {}, ...breakable(label)), make("div", {}, bar), make("b", {}, ...breakable(text))];
  });
  return make("div", { className: "chart" }, ...rows);
}

function table({ rows }: Visual): HTMLElement {
  const header = rows.length > 1 ? 1 : 0;
  const numeric = (column: number) => column > 0 && rows.slice(header).every((row) => NUMBER.test(row[column] || "0"));
  const lines = rows.map((row, index) => {
    const cells = row.map((cell, column) => {
      const figure = cell.length <= SHORT && NUMBER.test(cell);
      const className = [numeric(column) && "number", figure && "short"].filter(Boolean).join(" ");
      const element = make(index < header ? "th" : "td", { className }, ...breakable(cell));
      if (header && column && rows[0]![column]) element.dataset.heading = rows[0]![column];
      return element;
    });
    return make("tr", {}, ...cells);
  });
  return make("table", {}, ...lines);
}

export function researchSlide(): Slide & { tell(question: string, progress: string): void } {
  const [asked, doing] = [make("h2"), make("p", { role: "status" })];
  const dots = make("div", { className: "dots" }, translated(make("span"), "phase_researching"), make("i"), make("i"), make("i"));
  return {
    element: frame({ id: "", kind: "research" }, make("div", {}, dots, asked, doing)),
    tell(question, progress) {
      asked.replaceChildren(...breakable(question));
      doing.replaceChildren(...breakable(progress));
    },
  };
}
