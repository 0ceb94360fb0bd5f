// The form in which the owner teaches an answer, and the list of what was taught. There is one form, which moves to its row.
import type { Link } from "../link";
import type { Lesson, Taught } from "../protocol";
import { byId, make } from "../ui/dom";
import { type Key, translated } from "../ui/translation";
import { caller } from "./calls";
import { whenShown } from "./views";

const EMPTY: Lesson = { question: "", answer: "", same_as: "" };

export class Teaching {
  private readonly form = byId<HTMLFormElement>("lesson");
  private readonly question = byId<HTMLInputElement>("lesson-question");
  private readonly answer = byId<HTMLTextAreaElement>("lesson-answer");
  private readonly entry = byId<HTMLInputElement>("lesson-entry");
  private readonly status = byId("lesson-status");
  private readonly list;
  private readonly teach;
  private known?: Taught;
  private hasDocuments = false;
  private editing = { replaces: "", language: "", saved: (_question: string) => {} };

  constructor(link: Link) {
    this.list = caller<Taught>(link, "taught");
    this.teach = caller<Taught>(link, "teach");
    link.on("identity", ({ has_documents }) => (this.hasDocuments = has_documents));
    whenShown("taught", () => this.load());
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.save();
    };
    this.form.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation(); // or it would interrupt the robot
      if (!this.answer.value) this.close();
    };
    byId("lesson-cancel").onclick = () => this.close();
    this.entry.oninput = this.answer.oninput = () => this.showChoice();
  }

  /** Opens the form at the end of `row`. What was taught for this question before is there to edit. */
  button(row: HTMLElement, key: Key, question: string, { language = "", saved = (_question: string) => {} } = {}): HTMLElement {
    const onclick = async () => {
      const fill = () => {
        const before = this.known?.taught.find((lesson) => lesson.question === question);
        const lesson = before ?? { ...EMPTY, question };
        this.editing = { replaces: before?.question ?? "", language, saved };
        [this.question.value, this.answer.value, this.entry.value] = [lesson.question, lesson.answer, lesson.same_as];
        this.showChoice();
      };
      row.append(this.form);
      this.form.hidden = false;
      fill();
      this.answer.focus();
      this.form.scrollIntoView({ block: "nearest" });
      const trouble = await this.load();
      if (trouble) this.status.replaceChildren(...trouble);
      else if (row.contains(this.form) && !this.answer.value && !this.entry.value && this.question.value === question) fill();
    };
    return translated(make("button", { type: "button", onclick }), key);
  }

  /** Like replaceChildren, but the row in which the owner is typing stays. Rows have a `data-key`. */
  replaceRows(list: HTMLElement, rows: HTMLElement[]): void {
    const kept = [...list.children].find((row) => row.contains(this.form)) as HTMLElement | undefined;
    if (!kept) return list.replaceChildren(...rows);
    for (const row of [...list.children]) if (row !== kept) row.remove();
    const at = rows.findIndex((row) => row.dataset.key === kept.dataset.key);
    kept.before(...rows.slice(0, Math.max(at, 0)));
    kept.after(...rows.slice(at + 1));
  }

  close(): void {
    this.form.hidden = true;
    byId("views").after(this.form);
  }

  private showChoice(): void {
    const picked = this.known?.entries.find(({ question }) => question === this.entry.value);
    this.answer.disabled = !!picked;
    this.status.replaceChildren(...(picked ? [picked.answer, make("small", {}, picked.source)] : []));
  }

  private async load(): Promise<(Node | string)[] | undefined> {
    const lacking = { value: undefined, trouble: [translated(make("span"), "teach_needs_documents")] };
    const { value, trouble } = this.hasDocuments ? await this.list({ type: "taught" }) : lacking;
    if (value) this.show(value);
    else byId("taught-status").replaceChildren(...trouble.map((part) => (part instanceof Node ? part.cloneNode(true) : part)));
    return trouble;
  }

  private async save(): Promise<void> {
    const { replaces, language, saved } = this.editing;
    const question = this.question.value.trim();
    const lesson = this.answer.disabled || !this.answer.value.trim() ? { same_as: this.entry.value } : { answer: this.answer.value };
    if (!lesson.answer && !lesson.same_as) return this.status.replaceChildren(translated(make("span"), "teach_needs_answer"));
    const button = byId<HTMLButtonElement>("lesson-save");
    button.disabled = true;
    this.status.replaceChildren(translated(make("span"), "saving"));
    const { value, trouble } = await this.teach({ type: "teach", replaces, language, question, ...lesson });
    button.disabled = false;
    if (!value) return this.status.replaceChildren(...trouble);
    this.close();
    this.show(value);
    saved(question);
  }

  private show(known: Taught): void {
    this.known = known;
    byId("lesson-entries").replaceChildren(...known.entries.map(({ question, answer }) => make("option", { value: question }, answer)));
    this.replaceRows(byId("lessons"), known.taught.map((lesson) => this.row(lesson)));
    const about = translated(make("span"), known.taught.length ? "taught_file" : "taught_none");
    byId("taught-status").replaceChildren(about, " ", known.taught.length ? make("code", {}, known.file) : "");
  }

  private row({ question, answer, same_as, lost }: Taught["taught"][number]): HTMLElement {
    const row = make("li");
    row.dataset.key = question;
    const words = answer ? [answer] : [translated(make("em"), lost ? "taught_lost" : "taught_same_as"), " ", same_as];
    const remove = translated(make("button", { type: "button" }), "taught_remove");
    remove.onclick = async ({ detail: clicks }) => {
      if (clicks > 1 || remove.dataset.text === "taught_remove") return void translated(remove, "taught_remove_sure");
      const { value, trouble } = await this.teach({ type: "teach", replaces: question });
      if (value && row.contains(this.form)) this.close();
      if (value) this.show(value);
      else byId("taught-status").replaceChildren(...trouble);
    };
    row.append(
      make("div", {}, make("p", {}, question), make("p", { className: lost ? "answer wrong" : "answer" }, ...words)),
      make("div", { className: "buttons" }, this.button(row, "taught_edit", question), remove),
    );
    return row;
  }
}
