// The people whom the robot remembers. The operator can erase them, and sees nothing but their names.
import type { Link } from "../link";
import { byId, make } from "../ui/dom";
import { type Key, translated } from "../ui/translation";
import { caller } from "./calls";
import { whenShown } from "./views";

type Erased = { name?: string; everyone?: boolean };

export function startPeople(link: Link): void {
  const call = caller<string[]>(link, "people");

  /** It takes a second press, which a double click is not. */
  const eraseButton = (key: Key, erased: Erased) => {
    const button = translated(make("button", { type: "button" }), key);
    button.onclick = ({ detail: clicks }) => {
      if (clicks > 1 || button.dataset.text === key) translated(button, "people_erase_sure");
      else show(erased);
    };
    button.onblur = () => translated(button, key);
    return button;
  };

  const show = async (erased: Erased = {}) => {
    const { value: names = [], trouble } = await call({ type: "people", ...erased });
    const about = translated(make("span"), names.length ? "people_about" : "people_none");
    byId("people-status").replaceChildren(...(trouble ?? [about]));
    byId("people-names").replaceChildren(...names.map((name) => make("li", {}, make("p", {}, name), eraseButton("people_erase", { name }))));
    // Erasing everyone also removes a store that cannot be read.
    byId("people-all").replaceChildren(names.length || trouble ? eraseButton("people_erase_all", { everyone: true }) : "");
  };

  whenShown("people", () => show());
  link.on("offered", ({ requests }) => (byId("people-view").hidden = !requests.includes("people")));
}
