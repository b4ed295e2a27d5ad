// The elements of a blank page's editor: lines and tables. A row is a line, or one row of a table.

import { LONGEST_LINE, SUM, rowText } from "./page-text.js";
import { say } from "./words.js";

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// It has no name, since only the page's own text is ever saved.
function box(value) {
  const input = Object.assign(element("input"), { type: "text", value, maxLength: LONGEST_LINE, spellcheck: false, enterKeyHint: "next" });
  for (const help of ["autocapitalize", "autocorrect", "autocomplete"]) input.setAttribute(help, "off");
  return input;
}

export const plainly = (text) => element("span", "words", text);

export function newLine(text = "") {
  const set = element("div", "set", plainly(text));
  return element("div", "written", element("span", "number"), box(text), set, element("span", "mark"), element("div", "said"));
}

export const newCell = (text = "") => element("td", "entry", box(text), element("span", "mark"), element("span", "heading"));

export function newRow(cells, isFoot = false) {
  const number = Object.assign(element("th", "number"), { scope: "row" });
  return element("tr", isFoot ? "foot" : "", number, ...cells.map((text) => newCell(text)));
}

function newTable(rows) {
  const made = rows.map(([first, ...rest], at) => {
    const isFoot = at > 0 && at === rows.length - 1 && SUM.test(first);
    return newRow([isFoot ? first.replace(SUM, "") : first, ...rest], isFoot);
  });
  const names = { addColumn: say("Add column"), removeColumn: say("Remove column"), addRow: say("Add row"), removeRow: say("Remove row"), addSums: say("Add Σ row") };
  const tools = element("div", "table-tools");
  tools.setAttribute("role", "toolbar");
  tools.setAttribute("aria-label", say("Table"));
  for (const [tool, name] of Object.entries(names)) {
    const button = Object.assign(element("button", "link", name), { type: "button", tabIndex: tools.children.length ? -1 : 0 });
    button.dataset.tool = tool;
    tools.append(button);
  }
  return element("div", "own-table", element("div", "scroller", element("table", "", element("tbody", "", ...made))), tools, element("div", "said"));
}

export const newBlock = (block) => (Array.isArray(block) ? newTable(block) : newLine(block));
export const isLine = (block) => Boolean(block?.matches(".written"));
export const isEmptyLine = (block) => isLine(block) && !boxesIn(block)[0].value.trim();
export const blockOf = (input) => input.closest(".written, .own-table");
export const rowOf = (input) => input.closest(".written, tr");
export const rowsIn = (within) => [...within.querySelectorAll(".written, tr")];
export const boxesIn = (within) => [...within.querySelectorAll("input")];
export const columnOf = (input) => boxesIn(rowOf(input)).indexOf(input);

export function textOf(row) {
  if (isLine(row)) return boxesIn(row)[0].value;
  const [first, ...rest] = boxesIn(row).map(({ value }) => value.replaceAll("|", "").trim());
  return rowText([row.matches(".foot") ? `Σ ${first}`.trim() : first, ...rest]);
}

function nameOf(input, number) {
  const row = rowOf(input);
  if (isLine(row)) return say("Line %(number)s", { number });
  const at = columnOf(input);
  const column = say("column %(place)s", { place: at + 1 });
  if (!row.rowIndex) return say("Heading of %(column)s, line %(number)s", { column, number });
  const heading = boxesIn(row.parentNode)[at].value.trim() || column;
  if (row.matches(".foot")) return say("Sum of %(heading)s, line %(number)s", { heading, number });
  return say("%(heading)s, row %(row)s, line %(number)s", { heading, row: row.rowIndex, number });
}

// Numbers each row, and names each box and ties it to its mark, for a screen reader.
export function label(leaf, id) {
  rowsIn(leaf).forEach((row, at) => {
    row.querySelector(".number").textContent = at + 1;
    boxesIn(row).forEach((input, column) => {
      const notes = [...input.parentNode.querySelectorAll(".mark, .said")];
      notes.forEach((note, place) => (note.id = `${id}-mark-${at}-${column}-${place}`));
      input.setAttribute("aria-label", nameOf(input, at + 1));
      input.setAttribute("aria-describedby", notes.map((note) => note.id).join(" "));
      if (isLine(row)) input.placeholder = at || row.nextElementSibling ? "" : say("Write your first line here");
      else Object.assign(input, { size: Math.max(5, input.value.length + 1), placeholder: row.rowIndex ? "" : say("heading") });
    });
  });
}
