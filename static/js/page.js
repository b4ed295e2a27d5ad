// A blank page: which key, button or change of focus does what in its editor.

import { boxesIn, isEmptyLine, isLine, rowsIn } from "./page-blocks.js";
import { Editor } from "./page-editor.js";
import * as lines from "./page-lines.js";
import { pairs } from "./page-marks.js";
import { preview } from "./page-preview.js";
import * as tables from "./page-tables.js";
import { tidied } from "./page-text.js";

const form = document.getElementById("sheet");
// Using one of these is not leaving the line.
const AIDS = ".page-bar, .table-tools, .next-hint, .how-to, .dock";
const TOOLS = { ...lines, ...tables, undo: (editor) => editor.undo() };
let editors = [];

const editorOf = (target) => editors.find(({ page }) => page.contains(target));
const isBox = (target) => target.matches(".pad input");

// A part is drawn afresh when it opens or is locked.
function catchUp() {
  editors = editors.filter(({ leaf }) => leaf.isConnected && leaf.matches(".pad"));
  for (const editor of editors) editor.catchUp();
  for (const page of form.querySelectorAll(".answers:enabled .blank-page:not(:has(.pad))")) {
    editors.push(new Editor(page));
    for (const button of page.querySelectorAll("[role=toolbar] button:not(:first-child)")) button.tabIndex = -1;
  }
}

function onBox(type, handle) {
  form.addEventListener(type, (event) => isBox(event.target) && handle(editorOf(event.target), event));
}

function askForHint({ page }) {
  const button = page.querySelector(".next-hint[aria-disabled=false]");
  if (button) form.requestSubmit(button);
}

// Tab would pass through the boxes below, and the buttons would then act on the last of those.
function goToTools({ page, block }) {
  (block.querySelector("[data-tool]") ?? page.querySelector(".page-tools button")).focus();
}

function actionOf(editor, { key, altKey, ctrlKey, metaKey, shiftKey, repeat }) {
  const { block, box } = editor;
  if (ctrlKey || metaKey) return key === "z" && !shiftKey && editor.canUndo && TOOLS.undo;
  if (altKey) return { ArrowUp: lines.up, ArrowDown: lines.down }[key];
  if (key === "Enter") return isLine(block) ? lines.goOn : tables.advance;
  if (key === "ArrowUp" || key === "ArrowDown") return () => lines.step(editor, key === "ArrowUp" ? -1 : 1);
  if (key === "Escape") return goToTools;
  if (box.value) return undefined;
  // A key that is held down stops at the start of its line, and does not eat the one above.
  if (key === "Backspace" && isLine(block) && !repeat) return () => lines.remove(editor, true);
  return key === "?" && askForHint;
}

onBox("keydown", (editor, event) => {
  const action = !event.isComposing && actionOf(editor, event);
  if (!action) return;
  event.preventDefault();
  action(editor);
});

onBox("input", (editor) => {
  if (isLine(editor.block)) preview(editor, editor.block);
  editor.changed();
});

onBox("paste", (editor, event) => {
  const text = tidied(event.clipboardData.getData("text/plain"));
  if (!(isLine(editor.block) ? /\n/ : /[\n|]/).test(text)) return;
  event.preventDefault();
  (isLine(editor.block) ? lines : tables).paste(editor, text);
});

// Focus that goes nowhere may have gone to another window, such as a calculator: that only saves.
onBox("focusout", (editor, { relatedTarget }) => {
  if (!editor.leaf.contains(relatedTarget)) editor.release();
  if (!relatedTarget) editor.keep();
});

document.addEventListener("focusin", ({ target }) => {
  if (target.closest(AIDS)) return;
  for (const editor of editors.filter(({ box }) => box !== target)) editor.check();
  if (isBox(target)) editorOf(target).use(target);
});

function type({ box }, text) {
  box.focus();
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function useTool(editor, button) {
  const table = button.closest(".own-table");
  if (table && table !== editor.block) editor.visit(boxesIn(rowsIn(table).at(-1)).at(-1));
  TOOLS[button.dataset.tool](editor);
}

// The link has the number that the line had when it was marked.
function mend(editor, number) {
  const [row] = pairs(editor.leaf, editor.page).find(([, read]) => read?.id.endsWith(`-line-${number}`)) ?? [rowsIn(editor.leaf)[number - 1]];
  if (row) editor.visit(row.querySelector("input:has(+ [data-verdict=wrong])") ?? boxesIn(row)[0]);
}

function writeAtTheEnd(editor) {
  editor.visit(boxesIn(editor.leaf).at(-1));
  if (!isEmptyLine(editor.block)) lines.goOn(editor);
}

form.addEventListener("click", (event) => {
  const [editor, { target }] = [editorOf(event.target), event];
  const control = target.closest("[data-types], [data-tool], [data-mend]");
  if (!editor) return;
  if (target === editor.leaf) return writeAtTheEnd(editor);
  if (target.closest(".pad .written > .set")) return editor.visit(boxesIn(target.closest(".written"))[0]);
  if (!control) return;
  event.preventDefault();
  if (control.dataset.types) type(editor, control.dataset.types);
  else if (control.dataset.tool) useTool(editor, control);
  else mend(editor, control.dataset.mend);
});

// These must not take the focus, or a phone's keyboard would close.
form.addEventListener("mousedown", (event) => {
  if (event.target.closest(".page-bar, .table-tools, .next-hint, .pad [data-mend], .pad .set")) event.preventDefault();
});

// A row of buttons is one stop for Tab, and the arrow keys move along it.
form.addEventListener("keydown", ({ key, target }) => {
  const side = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[key];
  if (side && target.matches(".blank-page [role=toolbar] button")) target[side]?.focus();
});

// The whole page is one text, so typing in a stale copy would replace all of another tab's work.
addEventListener("focus", () => editors.length && form.dispatchEvent(new Event("refresh")));

form.addEventListener("updated", catchUp);
catchUp();
