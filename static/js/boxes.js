// A sheet's boxes and their verdicts, by field. A field may have several boxes, as a choice does.

import { say } from "./words.js";

const form = document.getElementById("sheet");

export const boxes = (within = form) => [...within.querySelectorAll("[name]:not([name^=_], [type=hidden])")];
export const fields = (within) => [...new Set(boxes(within).map(({ name }) => name))];
export const verdictOf = (field) => document.getElementById(`v-${field}`);
export const isTick = (box) => box.type === "radio" || box.type === "checkbox";
const boxesOf = (field) => [...form.querySelectorAll(`[name="${CSS.escape(field)}"]:not([type=hidden])`)];
const boxInUse = (field) => boxesOf(field).find((box) => !isTick(box) || box.checked);

export const textOf = (field) => boxInUse(field)?.value ?? "";
export const isPage = (field) => Boolean(boxInUse(field)?.closest(".blank-page"));
// A blank page is typed in through its editor, which says when that is going on.
export const isInUse = (field) => document.activeElement.name === field || Boolean(boxInUse(field)?.hasAttribute("data-in-use"));

// What the server put there, whatever has been typed since.
export function renderedText(field) {
  const box = boxesOf(field).find((each) => !isTick(each) || each.defaultChecked);
  if (box?.options) return [...box.options].find((option) => option.defaultSelected)?.value ?? "";
  return box?.defaultValue ?? "";
}

export function write(field, text) {
  for (const box of boxesOf(field)) {
    if (isTick(box)) box.checked = box.value === text;
    else if (box.value !== text) box.value = text;
  }
}

// The box and what is in it, as a person would name them away from the sheet.
export function described(field) {
  const box = boxInUse(field) ?? boxesOf(field)[0];
  const name = box.getAttribute("aria-label") ?? box.labels[0]?.textContent;
  const part = box.closest(".part").querySelector("h2").textContent;
  if (box.type === "radio") return { label: part, words: name };
  if (box.type === "checkbox") return { label: name, words: box.checked ? say("ticked") : say("not ticked") };
  return { label: name ?? part, words: box.selectedOptions?.[0]?.text ?? box.value };
}

export function markUnsaved(field) {
  const verdict = verdictOf(field);
  if (!verdict) return;
  verdict.dataset.verdict = "unsaved";
  verdict.textContent = say("not saved");
  verdict.classList.remove("outdated");
}

export function hideIfOutdated(field) {
  const verdict = verdictOf(field);
  if (verdict?.dataset.verdict === "unsaved") return;
  verdict?.classList.toggle("outdated", verdict.dataset.text !== textOf(field));
}

export function lockIfSpent(field) {
  if (!verdictOf(field)?.hasAttribute("data-spent")) return;
  for (const box of boxesOf(field)) box[box.type === "text" ? "readOnly" : "disabled"] = true;
}
