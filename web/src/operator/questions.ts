// What visitors have asked, in groups, each with the answers that it got. It follows the robot while it is in view.
import type { Link } from "../link";
import type { QuestionGroup, QuestionList } from "../protocol";
import { byId, make } from "../ui/dom";
import { notify } from "../ui/notices";
import { type Key, translated, whenTranslated } from "../ui/translation";
import { answerLine } from "./answers";
import { caller } from "./calls";
import type { Teaching } from "./teaching";
import { whenShown } from "./views";
import { showWeek } from "./week";

const DAY_S = 86_400;
const PAUSE_MS = 1500; // after each list, which costs the robot a second or two of its processor

export function startQuestions(link: Link, teaching: Teaching): void {
  const call = caller<QuestionList>(link, "questions");
  const since = byId<HTMLSelectElement>("questions-since");
  const [onlyUnanswered, status] = [byId("questions-unanswered"), byId("questions-status")];
  const download = byId<HTMLButtonElement>("questions-csv");
  let [areKept, isStale, isLoading] = [false, true, false];
  let shown: QuestionList | undefined;
  let csvAddress = "";

  const wanted = () =>
    ({ type: "questions", since_s: DAY_S * Number(since.value), unanswered: onlyUnanswered.ariaPressed === "true" }) as const;
  const tell = (key: Key, detail = "") => status.replaceChildren(translated(make("span"), key), ` ${detail}`);

  const show = (list: QuestionList) => {
    const { groups, more, csv, week } = (shown = list);
    showWeek(week);
    teaching.replaceRows(byId("question-groups"), groups.map((group) => row(group, teaching)));
    if (more) tell("questions_more", String(more));
    else if (groups.length) status.replaceChildren();
    else tell("questions_none");
    URL.revokeObjectURL(csvAddress);
    csvAddress = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
    download.disabled = !groups.length;
  };
  const follow = async () => {
    if (isLoading || !isStale || byId("questions").hidden || document.hidden) return;
    if (!areKept) return tell("questions_not_kept");
    [isLoading, isStale] = [true, false];
    if (!shown) tell("questions_loading");
    const request = wanted();
    const { value, trouble } = await call(request);
    if (JSON.stringify(request) === JSON.stringify(wanted())) {
      if (value) show(value);
      else status.replaceChildren(...trouble);
      download.disabled ||= !value;
      await new Promise((done) => setTimeout(done, PAUSE_MS));
    }
    isLoading = false;
    follow();
  };
  const refresh = () => {
    isStale = true;
    follow();
  };
  const choose = () => {
    teaching.replaceRows(byId("question-groups"), []);
    download.disabled = true;
    tell("questions_loading");
    refresh();
  };

  since.onchange = choose;
  onlyUnanswered.onclick = () => {
    onlyUnanswered.ariaPressed = String(onlyUnanswered.ariaPressed !== "true");
    choose();
  };
  download.onclick = () => make("a", { href: csvAddress, download: "questions.csv" }).click();
  whenShown("questions", refresh);
  whenTranslated(() => shown && showWeek(shown.week));
  document.addEventListener("visibilitychange", follow);
  byId("lesson-cancel").addEventListener("click", () => shown && show(shown));
  link.on("questions_changed", refresh);
  link.on("identity", ({ keeps_questions }) => {
    byId("questions-filter").hidden = !(areKept = keeps_questions);
    refresh();
  });
}

function row({ text, count, unanswered, languages, other_wordings, answers }: QuestionGroup, teaching: Teaching): HTMLElement {
  const made = make("li");
  made.dataset.key = text;
  const about = make("div", {}, make("p", {}, text), ...other_wordings.map((wording) => make("small", {}, wording)));
  about.append(...answers.map((answer) => answerLine(answer, answer.count)));
  // The wording to teach is one that has no answer yet, if there is one.
  const mended = answers.filter(({ state }) => state === "now").map(({ question }) => question);
  const open = answers.find(({ state, question }) => state !== "answered" && !mended.includes(question));
  const saved = () => notify("taught", { key: "taught_saved", tone: "hint", passing: true, about: Date.now() });
  const teach = teaching.button(made, "teach", (unanswered && open?.question) || text, { language: languages[0], saved });
  made.append(make("b", { className: unanswered ? "unanswered" : "" }, `${count}×`), about, make("div", { className: "buttons" }, teach));
  return made;
}
