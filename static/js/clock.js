// Shows the time left in a quiz. The server keeps the clock, and this only counts down from what it said.

import { say } from "./words.js";

const clock = document.getElementById("clock");
const warning = document.getElementById("clock-warning");
const WARNINGS = [300, 60]; // seconds
// One of these stops while a laptop sleeps, and the other can be set back.
const sent = performance.getEntriesByType("navigation")[0]?.responseStart ?? 0;
const began = Date.now() - (performance.now() - sent);
const elapsed = () => Math.max(performance.now() - sent, Date.now() - began) / 1000;
const twoDigits = (number) => String(number).padStart(2, "0");

let before = Infinity;

function tick() {
  const left = Math.max(0, Math.ceil(clock.dataset.left - elapsed()));
  if (left === before) return;
  const time = `${Math.floor(left / 60)}:${twoDigits(left % 60)}`;
  clock.textContent = left ? say("%(time)s left", { time }) : say("Time is up. Reload to see where you stand.");
  clock.classList.toggle("short", left <= WARNINGS.at(-1));
  if (!left || WARNINGS.some((each) => left <= each && each < before)) warning.textContent = clock.textContent;
  // What is half typed goes now, while the server still takes it.
  if (!left) document.getElementById("sheet")?.dispatchEvent(new Event("keep"));
  before = left;
}

tick();
setInterval(tick, 250);
