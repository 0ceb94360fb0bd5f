// Saves the spot where the robot stands as a place in its profile. The result stays until it is dismissed.
import type { Link } from "../link";
import { byId } from "../ui/dom";
import { notify } from "../ui/notices";
import type { Key } from "../ui/translation";

export function startPlaces(link: Link): void {
  const name = byId<HTMLInputElement>("place-name");
  let saving = false;
  const report = (key: Key, detail: string, tone: "hint" | "warning") =>
    notify("save_place", { key, detail, tone, action: ["dismiss", () => notify("save_place")] });

  byId("save-place").onsubmit = (event) => {
    event.preventDefault();
    if (saving) return;
    saving = link.send({ type: "save_place", name: name.value });
    if (saving) report("place_saving", "", "hint");
  };
  link.on("answer", ({ request, outcome, reason }) => {
    if (request !== "save_place") return;
    saving = false;
    if (outcome === "done") name.value = "";
    report(outcome === "done" ? "reloaded" : "place_not_saved", reason, outcome === "done" ? "hint" : "warning");
  });
  link.on("closed", () => {
    if (saving) notify("save_place"); // its answer will never come
    saving = false;
  });
}
