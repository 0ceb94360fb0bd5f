// The last thing that was heard, and what is being said. A caption fades once there has been time to read it.
import type { Link } from "../link";
import type { Speech } from "../protocol";
import { byId, make } from "./dom";

const MOST_HEARD_CHARACTERS = 400;
const FADING_MS = 700;
const STALLED_MS = 8000; // the speaker reports every word, so after this long it has died
const readingMs = (text: string) => 4000 + 30 * Math.min(text.length, 200);

class Caption {
  readonly lines = make("span", { className: "lines" });
  readonly element: HTMLElement;
  private timer?: number;

  constructor(className: string) {
    this.element = make("p", { className }, this.lines);
  }

  show(content: (Node | string)[], language: string, forMs: number): void {
    const { element } = this;
    element.lang = language;
    element.classList.remove("fading");
    this.lines.replaceChildren(...content);
    if (!element.isConnected) byId("captions").append(element);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      element.classList.add("fading");
      this.timer = setTimeout(() => element.remove(), FADING_MS);
    }, forMs);
  }
}

export function startCaptions(link: Link): void {
  const [heard, said] = [new Caption("heard"), new Caption("said")];
  const toCome = make("span", { className: "to-come" });
  let speaking = "";
  let earlier = { id: "", turn: "", text: "" }; // a slow model's sentence comes in phrases, which are shown together

  // A long text scrolls by whole lines, so that the word that is being spoken is on the last line in view.
  const follow = () => {
    const { lines } = said;
    const word = [...toCome.getClientRects()].find(({ width }) => width > 0);
    if (!word) return void (lines.scrollTop = lines.scrollHeight);
    const lineHeight = parseFloat(getComputedStyle(lines).lineHeight);
    const middle = word.top + word.height / 2 - lines.getBoundingClientRect().top + lines.scrollTop;
    lines.scrollTop = Math.ceil(middle / lineHeight) * lineHeight - lines.clientHeight;
  };
  const say = ({ id, turn, state, text, played_text, language }: Speech) => {
    const ended = state === "finished" || state === "interrupted";
    const played = state === "finished" ? text : played_text;
    toCome.textContent = state === "interrupted" ? "…" : text.slice(played.length);
    speaking = ended ? "" : id;
    said.element.ariaBusy = String(!ended); // a screen reader would otherwise start again with each word
    const before = turn && turn === earlier.turn && id !== earlier.id ? earlier.text : "";
    said.show([before, played, toCome], language, ended ? readingMs(before + played) : STALLED_MS);
    if (ended) earlier = { id, turn, text: /\p{L}$/u.test(text) ? `${before}${text} ` : "" };
    follow();
  };

  link.on("speech", (speech) => {
    if (speech.state !== "interrupted" || speech.id === speaking) say(speech);
  });
  link.on("event", ({ event: { type, text, language = "" }, fresh }) => {
    if (!fresh || type !== "heard" || !text) return;
    const shown = text.length > MOST_HEARD_CHARACTERS ? `${text.slice(0, MOST_HEARD_CHARACTERS)}…` : text;
    heard.show([shown], language, readingMs(text));
  });
  new ResizeObserver(follow).observe(said.lines);
}
