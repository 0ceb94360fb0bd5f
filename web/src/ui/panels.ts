// Buttons that open the panel they name, one at a time, and the face screen's controls, which show after a touch or key.
import { whenVisitorLeaves } from "./choices";
import { byId } from "./dom";

const AWAKE_MS = 5000;

export function startPanels(): void {
  const toggles = [...document.querySelectorAll<HTMLElement>("button[aria-controls]")];
  const open = (chosen?: HTMLElement) => {
    document.body.classList.toggle("panel-open", !!chosen);
    for (const toggle of toggles) {
      toggle.ariaExpanded = String(toggle === chosen);
      byId(toggle.getAttribute("aria-controls")!).hidden = toggle !== chosen;
    }
  };
  for (const toggle of toggles) toggle.onclick = () => open(toggle.ariaExpanded === "true" ? undefined : toggle);
  whenVisitorLeaves(() => open());
  // While Settings is open, Escape closes it and does not go on to interrupt the robot.
  const closeSettings = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || byId("settings").hidden) return;
    event.stopImmediatePropagation();
    open();
    byId("settings-toggle").focus();
  };
  addEventListener("keydown", closeSettings, { capture: true });

  let timer: number | undefined;
  const wake = () => {
    document.body.classList.add("awake");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.remove("awake"), AWAKE_MS);
  };
  for (const type of ["pointermove", "click", "keydown"]) addEventListener(type, wake);
}
