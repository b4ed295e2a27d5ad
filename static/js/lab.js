// The lab: one list of points, shown as handles, as a table, and as the page's address.

import { numberIn } from "./dragging.js";
import { fit, rssOf } from "./fitting.js";
import { Drawing } from "./lab-drawing.js";

const form = document.getElementById("lab");
const table = form.querySelector("tbody");
const blankRow = form.querySelector(".unscripted tr");
const byId = (id) => document.getElementById(id);
let points, drawing, handles, ends, mine, settling;

const shown = () => new Set(new FormData(form).getAll("show"));
const address = () => `/lab?${new URLSearchParams(new FormData(form))}${points.length ? "" : "&x="}`;

function tidy(value, scale = 1) {
  if (Number.isNaN(value)) return "undefined";
  return `${Math.abs(value) < scale * 1e-10 ? 0 : Number(value.toPrecision(4))}`.replace("-", "−");
}

function remark(best, own) {
  if (!points.length) return "There are no points yet.";
  const rss = own && rssOf(points, own.intercept, own.slope);
  if (Number.isNaN(best.slope)) {
    const least = tidy(rssOf(points, best.yMean, 0));
    return `Every x is the same, so no line is best: all those through the mean point have an RSS of ${least}.${own ? ` Yours has ${tidy(rss)}.` : ""}`;
  }
  if (!own) return "";
  const verdict = rss <= best.rss * 1.01 + 1e-9 ? "That is within 1% of least squares, and nothing can go below it." : `Least squares has ${tidy(best.rss)}. Drag the ends of your line to get closer.`;
  return `Your line has an RSS of ${tidy(rss)}. ${verdict}`;
}

function redraw() {
  const best = fit(points);
  const own = shown().has("mine") ? mine : undefined;
  const { x, y } = drawing.main;
  const height = y.high - y.low;
  drawing.draw(points, best, own, shown());
  points.forEach((point, at) => {
    handles[at].put(...point, `Point ${at + 1}`);
    const cells = table.rows[at].cells;
    cells[3].textContent = tidy(best.residuals[at], height);
    cells[4].textContent = tidy(best.leverages[at]);
  });
  ends.forEach((end, at) => {
    end.style.display = own ? "" : "none";
    end.put(end.anchor, y.snap(mine.intercept + mine.slope * end.anchor), `${at ? "Right" : "Left"} end of your line`);
  });
  const scales = { slope: height / (x.high - x.low), rss: height ** 2 * 1e-8, r2: 1 };
  for (const figure of form.querySelectorAll("[data-figure]")) {
    figure.textContent = tidy(best[figure.dataset.figure], scales[figure.dataset.figure] ?? height);
  }
  byId("remark").textContent = remark(best, own);
  form.elements.mine.value = own ? [own.intercept, own.slope].map((each) => Number(each.toPrecision(10))).join(" ") : "";
  clearTimeout(settling);
  settling = setTimeout(settle, 250);
}

// Browsers ration changes of address, and a screen reader wants only where a drag ends.
function settle() {
  history.replaceState(null, "", address());
  byId("link").href = address();
  const figures = [...form.querySelectorAll(".figures div")].map((each) => each.innerText.replace("\n", " "));
  const moved = document.activeElement.matches(".handle") ? document.activeElement.getAttribute("aria-label") : "";
  if (moved) byId("announcer").textContent = `${moved}. ${figures.join(", ")}. ${byId("remark").textContent}`;
}

const boxesIn = (at) => [...table.rows[at].querySelectorAll("input")];
const hasLooseEntry = () => points.some((point, at) => boxesIn(at).some((box, which) => numberIn(box.value) !== point[which]));

function writeRow(at) {
  boxesIn(at).forEach((box, which) => (box.value = points[at][which]));
  numberRow(at);
}

function numberRow(at) {
  for (const box of boxesIn(at)) box.setAttribute("aria-label", `${box.name} of point ${at + 1}`);
  table.rows[at].cells[0].textContent = at + 1;
  table.rows[at].querySelector("button").setAttribute("aria-label", `Delete point ${at + 1}`);
}

function handleFor(point) {
  const handle = drawing.main.handle("", (x, y) => {
    point.splice(0, 2, x, y);
    writeRow(points.indexOf(point));
    redraw();
  });
  handle.setAttribute("aria-describedby", "how");
  handle.addEventListener("dblclick", () => remove(points.indexOf(point)));
  handle.addEventListener("keydown", ({ key }) => {
    if (key !== "Delete" && key !== "Backspace") return;
    const at = points.indexOf(point);
    remove(at);
    (handles[at] ?? handles.at(-1) ?? byId("add")).focus();
  });
  return handle;
}

function add(x, y) {
  if (points.length >= Number(form.dataset.most)) return;
  points.push([x, y]);
  table.append(blankRow.cloneNode(true));
  handles.push(handleFor(points.at(-1)));
  writeRow(points.length - 1);
  redraw();
  handles.at(-1).focus({ preventScroll: true });
}

function remove(at) {
  points.splice(at, 1);
  handles.splice(at, 1)[0].remove();
  table.rows[at].remove();
  points.forEach((_, row) => numberRow(row));
  redraw();
  form.querySelector(".alarm").textContent = "";
  if (hasLooseEntry()) reframe();
}

function ownLineEnds() {
  const { x, y } = drawing.main;
  const anchors = [0.08, 0.92].map((share) => x.snap(x.low + share * (x.high - x.low)));
  const [intercept, slope] = form.elements.mine.value.split(" ").map(numberIn);
  mine = slope === undefined || intercept === undefined ? { intercept: y.middle, slope: 0 } : { intercept, slope };
  return anchors.map((anchor, at) => {
    const end = drawing.main.handle("own", (_, height) => {
      const pivot = anchors[1 - at];
      const slope = (height - mine.intercept - mine.slope * pivot) / (anchor - pivot);
      mine = { slope, intercept: height - slope * anchor };
      redraw();
    });
    return Object.assign(end, { anchor });
  });
}

function start() {
  points = JSON.parse(byId("pictures").dataset.points);
  drawing = new Drawing(byId("pictures"));
  while (table.rows.length > points.length) table.lastElementChild.remove();
  points.forEach((_, at) => writeRow(at));
  handles = points.map(handleFor);
  ends = ownLineEnds();
  drawing.main.svg.addEventListener("click", (event) => {
    const { x, y, inside } = drawing.main.under(event);
    if (inside && !event.target.matches(".handle")) add(x, y);
  });
  redraw();
}

// The server reads whatever is not a plain number, and draws new axes for a point outside these.
async function reframe() {
  const asked = address();
  const page = new DOMParser().parseFromString(await (await fetch(asked)).text(), "text/html");
  if (asked !== address()) return hasLooseEntry() && reframe();
  const problem = page.querySelector(".alarm")?.textContent ?? "That is too much to draw.";
  if (problem) return (form.querySelector(".alarm").textContent = problem);
  byId("pictures").replaceWith(page.getElementById("pictures"));
  start();
}

function typedPoint(box) {
  const value = numberIn(box.value);
  const { low, high } = drawing.main[box.name];
  if (!(low <= value && value <= high)) return false;
  points[box.closest("tr").sectionRowIndex][Number(box.name === "y")] = value;
  form.querySelector(".alarm").textContent = "";
  redraw();
  return true;
}

form.addEventListener("input", ({ target }) => (target.name === "show" ? redraw() : typedPoint(target)));
form.addEventListener("change", ({ target }) => target.name === "show" || typedPoint(target) || reframe());
form.addEventListener("submit", (event) => event.preventDefault());
table.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const at = target.closest("tr").sectionRowIndex;
  remove(at);
  (table.rows[at]?.querySelector("button") ?? byId("add")).focus();
});
byId("add").addEventListener("click", () => add(drawing.main.x.middle, drawing.main.y.middle));

blankRow.parentElement.remove();
start();
