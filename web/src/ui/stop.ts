// The emergency stop. It takes one press; its release is elsewhere on the page, and asks first.
import type { Link } from "../link";
import { byId, make } from "./dom";
import { notify } from "./notices";
import { technical } from "./refusals";
import { isKey, translated } from "./translation";

export function startStop(link: Link): void {
  const [button, dialog] = [byId("stop"), makeQuestion()];
  let [unconfirmed, stopped, mayRelease] = [false, false, false];

  const warn = () => notify("stop_unconfirmed", { key: "stop_unconfirmed", tone: "alarm" });
  const stop = () => {
    dialog.close("");
    unconfirmed = true; // it is sent again on each new connection, until the gate has answered
    if (!link.send({ type: "stop" })) warn();
  };
  const ask = () => {
    translated(byId("release-question"), stopped ? "release_question" : "release_hold_question");
    translated(byId("release-advice"), stopped ? "release_advice" : "release_hold_advice");
    dialog.returnValue = "";
    dialog.show(); // not modal: the stop button stays in reach
  };
  // A finger that slides off the button makes no click, and must still stop the robot.
  button.onpointerdown = stop;
  button.onclick = (event) => event.detail === 0 && stop();
  dialog.onclose = () => dialog.returnValue === "release" && link.send({ type: "release" });
  // While it is open, Escape closes it and does not go on to interrupt the robot.
  const closeDialog = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !dialog.open) return;
    event.stopImmediatePropagation();
    dialog.close("");
  };
  addEventListener("keydown", closeDialog, { capture: true });

  link.on("open", () => unconfirmed && stop());
  link.on("closed", () => unconfirmed && warn());
  link.on("page_state", ({ may }) => (mayRelease = may.includes("release")));
  link.on("answer", ({ request, outcome }) => {
    if (request === "stop" && outcome === "done") unconfirmed = false;
    if (outcome === "stop_unconfirmed" && !stopped) warn();
  });
  link.on("motion", ({ emergency_stopped, emergency_reason, emergency_cause, base_held, base_motion }) => {
    stopped = emergency_stopped;
    document.body.classList.toggle("stopped", stopped);
    const why = { parts: explain(emergency_cause, emergency_reason), about: emergency_reason };
    if (mayRelease) notify("stopped", stopped && { key: "stopped", ...why, tone: "alarm", action: ["release", ask] });
    else notify("stopped", stopped && { key: "stopped_for_visitors", tone: "alarm" });
    unconfirmed &&= !stopped;
    const held = base_held && !stopped;
    if (mayRelease) notify("held", held && { key: "held", tone: "alarm", action: ["release", ask] });
    else notify("held", held && { key: "held_for_visitors", tone: "alarm" });
    notify("rolling", base_motion === "rolling" && { key: "rolling", tone: "alarm" });
    if (stopped) notify("stop_unconfirmed");
    else if (!held) dialog.close("");
  });
}

function explain(cause: string, reason: string): Node[] {
  const key = `stopped_by_${cause}`;
  if (cause === "pressed") return [];
  return isKey(key) ? [translated(make("span"), key)] : [technical(reason), translated(make("span"), "stopped_by_other")];
}

function makeQuestion(): HTMLDialogElement {
  const form = make(
    "form",
    { method: "dialog" },
    translated(make("h2", { id: "release-question" }), "release_question"),
    translated(make("p", { id: "release-advice" }), "release_advice"),
    translated(make("button", { value: "", autofocus: true }), "release_no"),
    translated(make("button", { value: "release" }), "release_yes"),
  );
  const dialog = document.body.appendChild(make("dialog", {}, form));
  dialog.setAttribute("aria-labelledby", "release-question");
  return dialog;
}
