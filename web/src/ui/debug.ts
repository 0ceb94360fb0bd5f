// The debug panel: every event with its verdicts and clamps, and where the last turn's time went.
import type { Link } from "../link";
import type { RobotEvent } from "../protocol";
import { byId, clockTime, make } from "./dom";

const MOST_EVENTS = 200;

export function startDebug(link: Link): void {
  const [events, toggle] = [byId("events"), byId("debug-toggle")];
  const add = (event: RobotEvent) => {
    events.prepend(row(event));
    events.children[MOST_EVENTS]?.remove();
    if (event.type === "turn" && Object.keys(event.times).length) byId("times").replaceChildren(...bars(event.times));
  };
  link.on("event", ({ event }) => {
    add(event);
    if (event.type === "notice" && !event.cause && byId("debug").hidden) toggle.classList.add("has-notice");
  });
  toggle.addEventListener("click", () => toggle.classList.remove("has-notice"));
  link.on("history", (history) => {
    events.replaceChildren();
    history.events.forEach(add);
  });
}

function row({ t, type, state, verdict, kind, step, text, source, reason }: RobotEvent): HTMLElement {
  const amounts = Object.entries(step ?? {}).map(([name, value]) =>
    typeof value === "number" ? `${name}=${+value.toFixed(3)}` : String(value),
  );
  const what = [state, verdict, kind, ...amounts, text && `“${text}”`, source && `(${source})`].filter(Boolean);
  return make("li", {}, clockTime(t), make("b", {}, type), make("span", {}, what.join(" "), reason ? make("em", {}, reason) : ""));
}

function bars(times: Record<string, number>): HTMLElement[] {
  const max = Math.max(...Object.values(times), 0.001);
  return Object.entries(times).flatMap(([stage, value]) => [
    make("span", {}, stage.replace(/_s$/, "").replaceAll("_", " ")),
    make("progress", { max, value }),
    make("span", {}, `${Math.round(value * 1000)} ms`),
  ]);
}
