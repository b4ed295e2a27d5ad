// What can be done to a student's own table on a blank page.

import { boxesIn, columnOf, newCell, newRow, rowOf, rowsIn } from "./page-blocks.js";
import { goOn, put } from "./page-lines.js";
import { MOST_COLUMNS, cellsOf, rowText } from "./page-text.js";
import { say } from "./words.js";

const EMPTY = ["", "", "", ""];
const widthOf = (table) => boxesIn(rowsIn(table)[0]).length;
const emptyRow = (table, isFoot) => newRow(Array(widthOf(table)).fill(""), isFoot);

// The data, a column to head, and a row for the sums.
export function table(editor) {
  const { table: data } = editor.page.dataset;
  const rows = (data ? data.split("\n") : EMPTY).map((line) => [...cellsOf(line), ""]);
  const foot = rows[0].map((_, at) => (at ? "" : "Σ"));
  const [made] = put(editor, [...rows, foot].map(rowText).join("\n"));
  if (made) editor.visit(boxesIn(made).find(({ value }) => !value));
}

// Down the column, then to the top of the next, and after the last to the line below.
export function advance(editor) {
  const [rows, column] = [rowsIn(editor.block), columnOf(editor.box)];
  const below = rows[rowOf(editor.box).rowIndex + 1];
  const beside = rows.map((row) => boxesIn(row)[column + 1]);
  const next = below ? boxesIn(below)[column] : (beside.find((box) => box && !box.value) ?? beside[0]);
  if (!next) return goOn(editor);
  editor.visit(next);
  next.select();
}

export function addColumn(editor) {
  if (widthOf(editor.block) >= MOST_COLUMNS) return editor.readOut(say("A table has %(most)s columns at most.", { most: MOST_COLUMNS }));
  const rows = rowsIn(editor.block);
  for (const row of rows) row.append(newCell());
  editor.changed();
  editor.visit(boxesIn(rows[0]).at(-1));
}

export function removeColumn(editor) {
  const { block, box } = editor;
  if (widthOf(block) <= 2) return editor.readOut(say("A table needs two columns. Delete removes all of it."));
  const [column, boxes] = [columnOf(box), boxesIn(rowOf(box))];
  const cells = rowsIn(block).map((row) => boxesIn(row)[column].parentNode);
  editor.remove(cells, boxes[column - 1] ?? boxes[1]);
}

function add(editor, row, above) {
  if (!editor.hasRoomFor("")) return;
  above.after(row);
  editor.changed();
  editor.visit(boxesIn(row)[0]);
}

export const addRow = (editor) => add(editor, emptyRow(editor.block), rowsIn(editor.block).findLast((row) => !row.matches(".foot")));
export const addSums = (editor) => add(editor, emptyRow(editor.block, true), rowsIn(editor.block).at(-1));

export function removeRow(editor) {
  const { block, box } = editor;
  const row = rowOf(box);
  if (!row.rowIndex || rowsIn(block).length <= 2) return editor.readOut(say("A table needs its headings and one row. Delete removes all of it."));
  editor.remove([row], boxesIn(row.previousElementSibling)[columnOf(box)]);
}

// A block of cells fills downwards and to the right, as in a spreadsheet. The table grows to take it.
export function paste(editor, text) {
  if (!editor.hasRoomFor(text)) return;
  const { block, box } = editor;
  const [top, left] = [rowOf(box).rowIndex, columnOf(box)];
  text.split("\n").forEach((line, down) => {
    if (!rowsIn(block)[top + down]) rowsIn(block).at(-1).after(emptyRow(block));
    cellsOf(line).slice(0, MOST_COLUMNS - left).forEach((value, across) => {
      if (left + across >= widthOf(block)) for (const row of rowsIn(block)) row.append(newCell());
      boxesIn(rowsIn(block)[top + down])[left + across].value = value;
    });
  });
  editor.changed();
  editor.check();
}
