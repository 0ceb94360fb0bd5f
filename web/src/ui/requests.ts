// What the stage lets this page ask for, and what it answers. The stage enforces it; this only hides what is useless.
import type { Link } from "../link";
import { setForOwner } from "./choices";
import { byId, make } from "./dom";
import { notify } from "./notices";
import { translated } from "./translation";

const SIM_BUTTONS = ["shake", "tip", "right"] as const;
const EXPLAINED_ELSEWHERE = ["save", "save_place", "reload", "questions", "try_question", "teach", "taught", "picture"];

export function startRequests(link: Link): void {
  link.on("page_state", ({ may }) => {
    setForOwner(may.includes("release"));
    for (const element of document.querySelectorAll<HTMLElement>("[data-needs]")) {
      element.hidden = !may.includes(element.dataset.needs!);
    }
  });
  link.on("offered", ({ requests }) => {
    const buttons = SIM_BUTTONS.filter((type) => requests.includes(type)).map((type) =>
      translated(make("button", { type: "button", onclick: () => link.send({ type }) }), type),
    );
    byId("sim").replaceChildren(...buttons);
  });
  link.on("answer", ({ request, outcome, reason }) => {
    if (outcome === "done" || outcome === "stop_unconfirmed" || EXPLAINED_ELSEWHERE.includes(request)) return;
    notify("refused", { key: outcome === "declined" && !reason ? "declined_plainly" : outcome, detail: reason, passing: true });
  });
}

/** Sends what is typed into the page's form, and puts it back if it is refused. Returns the way to send other text. */
export function startTyping(link: Link, type: "say" | "speak"): (text: string) => boolean {
  const input = () => byId<HTMLInputElement>("words"); // privacy.ts replaces the element
  let most = Infinity;
  const send = (text: string) => {
    const fits = [...text].length <= most;
    notify("refused", !fits && { key: "too_long", detail: String(most), passing: true });
    return fits && text !== "" && link.send({ type, text });
  };
  byId("talk").onsubmit = (event) => {
    event.preventDefault();
    if (send(input().value.trim())) input().value = "";
  };
  byId("interrupt").onclick = () => link.send({ type: "interrupt" });
  addEventListener("keydown", ({ key, repeat, isComposing }) => {
    if (key === "Escape" && !repeat && !isComposing) link.send({ type: "interrupt" });
  });
  link.on("robot", (robot) => (most = robot.max_typed_characters));
  link.on("answer", ({ text }) => (input().value ||= text));
  return send;
}
