// The middle of the console shows one view at a time, so the transcript and the stop stay in view.
// To add one, put a button into #views whose value is the id of the view's element.
import { byId } from "../ui/dom";

export function showView(id: string): void {
  for (const button of byId("views").querySelectorAll("button")) {
    button.ariaPressed = String(button.value === id);
    byId(button.value).hidden = button.value !== id;
  }
  byId(id).dispatchEvent(new Event("shown"));
}

export const whenShown = (id: string, update: () => void) => byId(id).addEventListener("shown", update);

export function startViews(): void {
  for (const button of byId("views").querySelectorAll("button")) button.onclick = () => showView(button.value);
}
