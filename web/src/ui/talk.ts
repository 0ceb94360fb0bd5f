// Typed turns, and things for a newcomer to try.
import type { Link } from "../link";
import { byId, make } from "./dom";
import { startTyping } from "./requests";
import { translated, whenTranslated } from "./translation";

const IDEAS = ["dance", "grimace", "wave", "emotion", "chat"] as const; // each but the last needs that kind of step

export function startTalk(link: Link): void {
  const say = startTyping(link, "say");
  const onclick = () => link.send({ type: "tour", language: document.documentElement.lang });
  const tour = translated(make("button", { type: "button", id: "tour", onclick }), "tour");
  let kinds: string[] = [];
  let suggestions: Record<string, string[]> | null = null;

  const button = (text = "") => {
    const made = make("button", { type: "button" }, text);
    made.onclick = () => say(made.textContent ?? "");
    return made;
  };
  const show = () => {
    const own = suggestions && (suggestions[document.documentElement.lang] ?? Object.values(suggestions)[0]);
    const usual = IDEAS.filter((idea) => idea === "chat" || kinds.includes(idea));
    byId("ideas").replaceChildren(...(own?.map(button) ?? [tour, ...usual.map((idea) => translated(button(), `idea_${idea}`))]));
  };
  link.on("capabilities", (can) => {
    kinds = can.kinds;
    show();
  });
  link.on("identity", (identity) => {
    suggestions = identity.suggestions;
    show();
  });
  whenTranslated(show);
}
