// The board beside the robot. Visuals arrive ahead of time, so each can appear with the first sample of its sentence.
import type { Link } from "../link";
import type { Incoming, Visual } from "../protocol";
import { byId } from "../ui/dom";
import { fit } from "./fit";
import { MediaSlide } from "./media";
import { choicesSlide, researchSlide, type Slide, textSlide } from "./slides";

const DRAWING_MS = 50; // for the next frame to come, and to reach the display

export function startBoard(link: Link): void {
  const [board, closeButton] = [byId("board"), byId("close-visual")];
  const slides = new Map<string, Slide>(); // by their visual's id
  let screen: Incoming["screen"] | undefined;
  let [cued, clipSound, hasAudio] = ["", false, false];
  let current: Slide | undefined;
  let closed = ""; // the visual that this page's user has put away
  const research = researchSlide();

  const slideFor = (visual: Visual): Slide => {
    if (visual.kind === "choices") return choicesSlide(visual, (text) => link.send({ type: "say", text }));
    if (!["image", "clip", "picture"].includes(visual.kind)) return textSlide(visual);
    const report = (state: "ended" | "failed") => link.send({ type: "media", id: visual.id, state });
    return new MediaSlide(visual, report, () => clipSound && hasAudio);
  };
  const refit = () => current && fit(current.element);
  const due = () => screen?.upcoming.find(({ id }) => id === cued) ?? screen?.shown;
  const show = () => {
    const visual = due();
    const next = screen?.question ? research : visual && visual.id !== closed ? slides.get(visual.id) : undefined;
    if (next === current) return;
    current = next;
    board.hidden = !next;
    closeButton.hidden = !next || next === research;
    document.body.classList.toggle("presenting", !!next);
    board.replaceChildren(next?.element ?? "");
    refit();
    next?.start?.();
  };
  const take = (state?: Incoming["screen"]) => {
    screen = state;
    const visuals = state ? [state.shown, ...state.upcoming].filter(({ kind }) => kind) : [];
    for (const [id, slide] of slides) {
      if (visuals.some((visual) => visual.id === id)) continue;
      slide.discard?.();
      slides.delete(id);
    }
    for (const visual of visuals) {
      if (!slides.has(visual.id)) slides.set(visual.id, slideFor(visual));
      slides.get(visual.id)!.update?.(visual);
    }
    research.tell(state?.question ?? "", state?.progress ?? "");
    show();
    if (current === research) refit();
  };

  closeButton.onclick = () => {
    const { id, kind } = due()!;
    if (kind === "clip") link.send({ type: "media", id, state: "ended" }); // or the talk would wait for it
    current?.discard?.();
    closed = id;
    show();
  };

  // The robot learns of a sentence's start a little before it is heard, so each update is delayed until it is heard.
  let newest: typeof screen;
  let waiting = false;
  let offsetsMs: number[] = [];
  const receive = (state: typeof screen) => {
    newest = state;
    if (!waiting) take(newest);
  };
  link.on("screen", receive);
  link.on("closed", () => receive(undefined));
  link.on("speech", ({ id, state, sent_s, heard_s }) => {
    // The recent message with the least delay gives the offset between the two clocks.
    offsetsMs = [...offsetsMs.slice(-30), performance.now() - 1000 * sent_s];
    const visual = state === "started" && newest?.upcoming.find(({ cue }) => cue === id);
    if (!visual) return;
    const dueMs = 1000 * heard_s + Math.min(...offsetsMs) - DRAWING_MS;
    const appear = () => {
      // Timers fall behind on a page that is busy drawing. A hidden page draws no frames, so there a timer must do.
      waiting = performance.now() < dueMs && !document.hidden;
      if (waiting) return void requestAnimationFrame(appear);
      cued = visual.id;
      take(newest);
    };
    appear();
  });
  link.on("robot", (robot) => (clipSound = robot.clip_sound));
  link.on("page_state", (pageState) => (hasAudio = pageState.has_audio));
  new ResizeObserver(refit).observe(board);
  document.fonts.addEventListener("loadingdone", refit);
}
