// Push-to-talk: a button to hold, or the space bar.
import type { Link } from "../link";
import { byId } from "./dom";

const REPEAT_MS = 300; // the director releases the button when these messages stop

export function startPushToTalk(link: Link): void {
  const button = byId("hold");
  let repeating: number | undefined;

  const hold = (on: boolean) => {
    if (on === (repeating !== undefined)) return;
    const send = () => link.send({ type: "push_to_talk", on });
    clearInterval(repeating);
    repeating = on ? setInterval(send, REPEAT_MS) : undefined;
    button.ariaPressed = String(on);
    send();
  };
  button.onpointerdown = ({ pointerId }) => {
    button.setPointerCapture(pointerId);
    hold(true);
  };
  button.oncontextmenu = (event) => event.preventDefault(); // a long touch opens one
  button.onlostpointercapture = () => hold(false);
  addEventListener("blur", () => hold(false));

  // A button that was clicked keeps the focus. Only someone who moves by Tab expects Space to press it again.
  let tabbing = true;
  const needsSpace = (focused: Element) => {
    if (focused.matches("#hold, #modes [value=push_to_talk]")) return false;
    return focused.matches("input, textarea, select, dialog button") || (tabbing && focused.matches("button"));
  };
  addEventListener("pointerdown", () => (tabbing = false));
  addEventListener("keyup", (event) => {
    if (event.key !== " " || repeating === undefined) return;
    event.preventDefault(); // or the focused button would be clicked
    hold(false);
  });
  addEventListener("keydown", (event) => {
    tabbing ||= event.key === "Tab";
    if (event.key !== " " || button.hidden || needsSpace(event.target as Element)) return;
    event.preventDefault();
    hold(true);
  });
  link.on("director", ({ listening_mode }) => {
    button.hidden = listening_mode !== "push_to_talk";
    if (button.hidden) hold(false);
  });
}
