// The exercise editor: saving as the author types, the preview, and faults at their lines.

import { ask } from "./asking.js";

const form = document.getElementById("editor");
const { text, seen, variant } = form.elements;
const address = form.getAttribute("action");
const [status, problems, pane] = ["status", "problems", "preview"].map((id) => document.getElementById(id));
const gutter = form.querySelector(".gutter");
const backup = `draft ${form.dataset.owner} ${address}`;

let saved = "unsaved" in form.dataset ? null : text.defaultValue;
let shown = `${variant.value} ${saved}`;
let busy, pause, leaving;

function showStatus(words, isAlarm) {
  status.textContent = words;
  status.className = isAlarm ? "alarm" : "aside";
}

async function save() {
  const sending = text.value;
  const body = new URLSearchParams({ _csrf: form.elements._csrf.value, seen: seen.value, text: sending });
  const reply = await ask(address, { method: "POST", body });
  if (reply.status === 403) await renewSession();
  if (!reply.ok) throw new Error(await reply.text());
  const { seq } = await reply.json();
  showStatus(seq > Number(seen.value) + 1 ? "Saved. What another tab saved is under Revisions." : "Saved.");
  [seen.value, saved] = [seq, sending];
  // A reload may have fetched the text before this save arrived.
  if (text.value === saved && !leaving) localStorage.removeItem(backup);
}

async function renewSession() {
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const token = page.querySelector("#editor [name=_csrf]");
  if (!token) throw new Error("Sign in again in another tab.");
  form.elements._csrf.value = token.value;
}

// While there are faults, the last sound preview stays.
async function preview() {
  const wanted = `${variant.value} ${saved}`;
  const reply = await ask(`${address}/preview?variant=${variant.value || 0}`);
  shown = wanted;
  if (!reply.ok) return showStatus(`Saved, but not previewed. ${await reply.text()}`, true);
  const { html, listed } = await reply.json();
  problems.innerHTML = listed;
  if (html) pane.innerHTML = html;
  pane.classList.toggle("stale", !html);
  numberLines();
}

async function catchUp() {
  if (busy) return;
  busy = true;
  try {
    while (text.value !== saved || shown !== `${variant.value} ${saved}`) await (text.value !== saved ? save() : preview());
  } catch (error) {
    const cause = error instanceof TypeError || error instanceof DOMException ? "The server cannot be reached." : error.message;
    if (text.value !== saved) showStatus(`Not saved, but kept in this browser. ${cause}`, true);
    soon(3000);
  }
  busy = false;
}

function soon(wait) {
  clearTimeout(pause);
  pause = setTimeout(catchUp, wait);
}

function numberLines() {
  const faulty = [...problems.querySelectorAll("[data-line]")].map((link) => Number(link.dataset.line));
  const numbers = text.value.split("\n").map((_, at) => at + 1);
  gutter.replaceChildren(...numbers.map((line) => Object.assign(document.createElement("div"), { textContent: line, className: faulty.includes(line) ? "faulty" : "" })));
  gutter.scrollTop = text.scrollTop;
}

function goTo(line) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  text.scrollTop = (line - 4) * gutter.firstChild.getBoundingClientRect().height;
}

text.addEventListener("input", () => {
  leaving = false;
  localStorage.setItem(backup, text.value);
  showStatus("Saving…");
  if (text.value === saved) showStatus("Saved.");
  numberLines();
  soon(400);
});
text.addEventListener("scroll", () => (gutter.scrollTop = text.scrollTop));

// A new line keeps its indent. Tab is left to move the focus.
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = text.value.slice(0, text.selectionStart).split("\n").at(-1);
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`); // which can be undone
});

variant.addEventListener("input", () => variant.checkValidity() && soon(200));
variant.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
form.addEventListener("click", ({ target }) => {
  if (target.dataset.line) goTo(Number(target.dataset.line));
  if (!target.dataset.step) return;
  variant.value = Math.max(0, (Number(variant.value) || 0) + Number(target.dataset.step));
  catchUp();
});

addEventListener("beforeunload", () => {
  leaving = true;
  catchUp();
});
text.value = localStorage.getItem(backup) ?? text.value;
if (text.value === saved) localStorage.removeItem(backup);
else document.getElementById("published").classList.add("overtaken");
numberLines();
catchUp();
