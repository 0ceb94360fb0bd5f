// "Try a question": what a visitor would be told. The robot says nothing.
import type { Link } from "../link";
import type { Answer } from "../protocol";
import { byId, make } from "../ui/dom";
import { translated } from "../ui/translation";
import { answerLine } from "./answers";
import { caller } from "./calls";
import type { Teaching } from "./teaching";

export function startTrial(link: Link, teaching: Teaching): void {
  const call = caller<Answer>(link, "try_question");
  const [field, result] = [byId<HTMLInputElement>("trial-words"), byId("trial-result")];

  const show = (...parts: (Node | string)[]) => {
    if (result.querySelector("form")) teaching.close();
    result.replaceChildren(...parts);
  };
  const ask = async (text: string) => {
    field.value = text;
    if (!text) return show();
    show(translated(make("p"), "phase_thinking"));
    const { value, trouble } = await call({ type: "try_question", text });
    if (!value) return show(make("p", {}, ...trouble));
    const reachesDocuments = !["help", "request"].includes(value.state) && value.source !== "profile";
    show(answerLine(value), reachesDocuments ? make("div", { className: "buttons" }, teaching.button(result, "teach", text, { saved: ask })) : "");
  };
  byId("trial").onsubmit = (event) => {
    event.preventDefault();
    ask(field.value.trim());
  };
}
