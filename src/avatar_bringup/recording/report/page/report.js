const byId = (id) => document.getElementById(id);
const length = Number(byId("timeline").dataset.length);
const start = Number(byId("timeline").dataset.start);
const tracks = [...document.querySelectorAll("audio")];
const [sheet, scroller, ruler] = ["sheet", "scroller", "ruler"].map(byId);
const MOST_PIXELS_PER_SECOND = 200;

function show(t) {
  sheet.style.setProperty("--at", Math.min(t / length, 1));
  byId("position").value = `${(start + t).toFixed(1)} s`;
  const x = (t / length) * ruler.clientWidth;
  const seen = scroller.clientWidth - ruler.parentElement.firstElementChild.clientWidth;
  if (x < scroller.scrollLeft || x > scroller.scrollLeft + seen) scroller.scrollLeft = x - seen / 4;
}

function seek(t) {
  for (const track of tracks) track.currentTime = Math.max(t, 0);
  show(Math.max(t, 0));
}

function play() {
  for (const track of tracks) track.play();
}

function follow() {
  byId("play").textContent = tracks[0].paused ? "Play" : "Pause";
  show(tracks[0].currentTime);
  if (!tracks[0].paused) requestAnimationFrame(follow);
}

function zoom() {
  const most = Math.max((length * MOST_PIXELS_PER_SECOND) / scroller.clientWidth, 2);
  sheet.style.setProperty("--zoom", most ** byId("zoom").value);
  const step = [0.5, 1, 2, 5, 10, 30, 60, 300].find((s) => (s * ruler.clientWidth) / length > 70) ?? 900;
  ruler.replaceChildren();
  for (let t = Math.ceil(start / step) * step; t < start + length; t += step) {
    const tick = ruler.appendChild(document.createElement("span"));
    tick.textContent = t;
    tick.style.setProperty("--t", t - start);
  }
  show(sheet.style.getPropertyValue("--at") * length);
}

addEventListener("click", ({ target, clientX }) => {
  if (target.id === "play") {
    if (tracks[0].paused) play();
    else for (const track of tracks) track.pause();
  } else if (target.dataset.track) {
    byId(target.dataset.track).muted = !target.checked;
  } else if (target.dataset.t) {
    seek(target.dataset.t - 0.2);
    play();
    byId("timeline").scrollIntoView({ block: "nearest" });
  } else if (target.closest(".field")) {
    seek(((clientX - ruler.getBoundingClientRect().left) / ruler.clientWidth) * length);
  }
});
addEventListener("dblclick", ({ target }) => byId(`turn-${target.dataset.turn}`)?.scrollIntoView());
addEventListener("resize", zoom);
byId("zoom").addEventListener("input", zoom);
tracks[0]?.addEventListener("play", follow);
zoom();
