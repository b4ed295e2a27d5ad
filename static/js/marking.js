// A mark is saved in place, so that comments begun on other answers are not lost.

import { replyTo } from "./asking.js";

const markIn = (section) => section?.querySelector("[name=percent], a.button");

function showCounts({ count, sections }) {
  document.getElementById("to-mark").textContent = `${count.toLocaleString("en")} ${count === 1 ? "answer" : "answers"} to mark`;
  for (const each of document.querySelectorAll("[data-section]")) each.textContent = sections[each.dataset.section] ?? 0;
}

// New comments go at the end, so that no key changes its meaning in the middle of a page.
function offer(list, comments) {
  const offered = [...list.querySelectorAll("input")].map((tick) => tick.value);
  for (const [text, percent] of comments.filter(([each]) => !offered.includes(each))) {
    const number = list.children.length + 1;
    const [label, tick, key, words] = ["label", "input", "kbd", "span"].map((tag) => document.createElement(tag));
    Object.assign(tick, { type: "checkbox", name: `reuse:${number}`, value: text }).dataset.percent = percent;
    Object.assign(words, { className: "typed", textContent: text });
    key.textContent = number < 10 ? number : "";
    label.append(tick, key, words);
    list.append(label);
  }
}

function goOnFrom(section, progress) {
  showCounts(progress);
  for (const other of document.querySelectorAll(".queued:not(.marked)")) {
    if (other.dataset.question === section.dataset.question) offer(other.querySelector(".reusable"), progress.comments);
  }
  if (section.contains(document.activeElement)) markIn(section.nextElementSibling)?.focus();
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const section = form.closest(".queued");
  if (!section) return;
  event.preventDefault();
  const status = form.querySelector("[role=status]");
  submitter?.setAttribute("aria-busy", "true");
  const reply = await replyTo(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
  submitter?.removeAttribute("aria-busy");
  const isSaved = reply.status < 300;
  status.className = isSaved ? "aside" : "alarm";
  status.textContent = isSaved ? "Saved." : `Not saved. ${reply.text ?? "Try again."}`;
  section.classList.toggle("marked", isSaved);
  if (isSaved) goOnFrom(section, JSON.parse(reply.text));
});

document.addEventListener("input", ({ target }) => {
  if (!target.closest(".queued")) return;
  const { percent } = target.form.elements;
  if (target.checked && !percent.value) percent.value = target.dataset.percent;
  target.form.querySelector("[role=status]").textContent = "";
});

document.addEventListener("keydown", (event) => {
  const section = event.target.closest(".queued");
  if (!section) return;
  // By its place on the keyboard, since Alt changes what a key types on a Mac.
  const digit = event.altKey && !event.ctrlKey && /^Digit([1-9])$/.exec(event.code)?.[1];
  const tick = digit && section.querySelector(`[name="reuse:${digit}"]`);
  if (tick) tick.click();
  else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) section.querySelector("form").requestSubmit();
  else if (event.altKey && event.key === "ArrowDown") markIn(section.nextElementSibling)?.focus();
  else if (event.altKey && event.key === "ArrowUp") markIn(section.previousElementSibling)?.focus();
  else return;
  event.preventDefault();
});

if (!location.hash && !document.getElementById("queries")) markIn(document.querySelector(".queued"))?.focus({ preventScroll: true });
