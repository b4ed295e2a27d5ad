// The Hint button, and the hints on show, follow the part and the cell that the student is in.

import { say } from "./words.js";

const form = document.getElementById("sheet");
const button = document.getElementById("ask");
// Each long label must begin with its short one, which is shown where room is short.
const OFFERS = {
  hint: (label) => [say("Hint"), say("Hint for %(label)s", { label })],
  value: (label) => [say("Show the value"), say("Show the value of %(label)s", { label })],
  nothing: (label) => [say("No more hints"), say("No more hints for %(label)s", { label })],
};
const isCell = (element) => element.matches("[data-order]");
const isRight = (verdict) => verdict.dataset.verdict === "right" && !verdict.matches(".outdated");
const needsWork = (cell) => !isRight(cell.nextElementSibling) && !cell.matches(":disabled, [readonly]");
const unfolded = (part, selector) => [...part.querySelectorAll(`${selector}:not(details:not([open]) *)`)];
const cellsIn = (part) => unfolded(part, "[data-order]").sort((a, b) => a.dataset.order - b.dataset.order);
let partId, cell;

// A part that is all right hands the button on to the next one that is not.
function partInUse() {
  const isDone = (part) => unfolded(part, ".verdict").every(isRight);
  const own = document.getElementById(partId);
  if (own && !(own.querySelector(".verdict") && isDone(own))) return own;
  return [...form.querySelectorAll(".working > .part")].find((part) => !isDone(part) && !part.querySelector(":scope > :disabled"));
}

function cellInNeed() {
  const part = partInUse();
  const cells = part ? cellsIn(part) : [];
  return [...cells.slice(Math.max(0, cells.indexOf(cell))), ...cells].find(needsWork);
}

function follow() {
  const about = cellInNeed();
  const hints = [...form.querySelectorAll(".hint")];
  const current = hints.find((hint) => hint.dataset.field === about?.name);
  for (const hint of hints) hint.classList.toggle("current", hint === current);
  button.hidden = !about;
  if (!about) return;
  const next = current?.dataset.next ?? "hint";
  const label = about.getAttribute("aria-label").replace(/^.(?=\w)/, (first) => first.toLowerCase());
  form.elements._about.replaceChildren(new Option("", about.name));
  button.setAttribute("aria-disabled", next === "nothing");
  const [short, long] = OFFERS[next](label);
  button.querySelector(".offer").textContent = short;
  button.querySelector(".for").textContent = long.slice(short.length);
}

// Where there is little room the hints scroll, and the latest is at their foot.
function showLatest() {
  for (const box of form.querySelectorAll(".margin, #hints")) box.scrollTop = box.scrollHeight;
}

form.addEventListener("focusin", ({ target }) => {
  const part = target.closest(".working > .part");
  if (!part) return;
  partId = part.id;
  if (isCell(target)) cell = target;
  follow();
  const hints = document.getElementById("hints");
  hints.scrollTop = hints.scrollHeight;
});

form.addEventListener("input", follow);
form.addEventListener("toggle", follow, true);

form.addEventListener("keydown", (event) => {
  if (event.key !== "?" || !isCell(event.target)) return;
  event.preventDefault();
  if (!button.hidden) form.requestSubmit(button);
});

let rungs = form.querySelectorAll(".hint p").length;
form.addEventListener("updated", () => {
  follow();
  const before = rungs;
  rungs = form.querySelectorAll(".hint p").length;
  if (rungs > before) showLatest();
});
follow();
