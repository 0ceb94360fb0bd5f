// The last seven days at a glance: three totals, and the conversations of each hour.
import type { Week } from "../protocol";
import { byId, make } from "../ui/dom";
import { type Key, translated } from "../ui/translation";

const USUAL_HOURS = [9, 17];
const MOST_LABELS = 14;

export function showWeek({ conversations, questions, answered, help, days }: Week): void {
  const total = (value: number | string, key: Key) => make("p", {}, make("b", {}, String(value)), " ", translated(make("small"), key));
  const share = questions ? `${Math.round((100 * answered) / questions)} %` : "–";

  const busy = days.flatMap(({ hours }) => hours.flatMap((count, hour) => (count ? [hour] : [])));
  const [first, last] = [Math.min(...busy, ...USUAL_HOURS), Math.max(...busy, ...USUAL_HOURS)];
  const shown = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const most = Math.max(...days.flatMap(({ hours }) => hours));
  const cell = (count: number) => {
    const made = make("td", {}, count ? String(count) : "");
    made.style.setProperty("--share", String(count && 0.45 + (0.55 * count) / most));
    return made;
  };
  const rows = days.map(({ date, hours }) => {
    const day = new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang, { weekday: "short" });
    const sum = hours.reduce((a, b) => a + b);
    return make("tr", {}, make("th", { scope: "row", title: date }, day), ...shown.map((hour) => cell(hours[hour]!)), make("th", {}, String(sum)));
  });
  const label = (hour: number) => (shown.length > MOST_LABELS && hour % 2 ? "" : String(hour));
  const heading = make("tr", {}, make("th"), ...shown.map((hour) => make("th", { scope: "col" }, label(hour))), make("th", {}, "Σ"));
  byId("week").replaceChildren(
    make("div", {}, total(conversations, "week_conversations"), total(share, "week_answered"), total(help, "week_help")),
    make("table", {}, translated(make("caption"), "week_by_hour"), heading, ...rows),
  );
}
