// A step's name, and why the robot has refused it, in the page's language.
import type { RobotEvent } from "../protocol";
import { isConsole, make } from "./dom";
import { isKey, named, translated } from "./translation";

export const isRefusal = ({ type, state }: RobotEvent) => (type === "step" || type === "skill") && state === "rejected";

export function stepName({ type, kind = "", step }: RobotEvent): (Node | string)[] {
  if (type === "skill") return [kind.replaceAll("_", " ")];
  if (step?.kind === "gesture") return [String(step.variant).replaceAll("_", " ")];
  const name = named(make("span"), "step", String(step?.kind ?? ""));
  if (step?.variant) return [name, " ", named(make("span"), "step", String(step.variant))];
  return step?.query ? [name, ` ${step.query}`] : [name];
}

export function refusal(event: RobotEvent): (Node | string)[] {
  const key = `refused_${event.cause}`;
  const why = isKey(key) ? [translated(make("span"), key)] : [technical(event.reason), translated(make("span"), "refused_other")];
  const title = isConsole ? (event.reason ?? "") : "";
  return [make("span", { title }, translated(make("span"), "refused"), " ", ...stepName(event), ". ", ...why)];
}

/** The robot's own reasons are English and name its parts, so only the console shows them, and only in English. */
export const technical = (reason = "") => make("span", { className: "technical" }, isConsole && reason ? `(${reason}) ` : "");
