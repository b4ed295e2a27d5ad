// What can be done to the lines of a blank page. A table moves, and is deleted, as one line.

import { boxesIn, columnOf, isEmptyLine, isLine, newBlock, newLine, rowOf, rowsIn } from "./page-blocks.js";
import { blocksOf } from "./page-text.js";
import { say } from "./words.js";

const firstBox = (block) => boxesIn(block)[0];

function add(editor, side) {
  if (!editor.hasRoomFor("")) return;
  const line = newLine();
  editor.block[side](line);
  editor.changed();
  editor.visit(firstBox(line));
}

export const insert = (editor) => add(editor, "before");

export function goOn(editor) {
  const next = editor.block.nextElementSibling;
  if (isEmptyLine(next)) editor.visit(firstBox(next));
  else add(editor, "after");
}

export function step(editor, by) {
  const { box, block, leaf } = editor;
  const rows = rowsIn(leaf);
  const next = rows[rows.indexOf(rowOf(box)) + by];
  if (next) editor.visit(boxesIn(next)[columnOf(box)] ?? firstBox(next));
  else if (by > 0 && !isEmptyLine(block)) goOn(editor);
}

// It is the neighbour that is moved, so the focus stays and a phone's keyboard does not close.
function move(editor, neighbour, side) {
  if (!neighbour) return;
  editor.block[side](neighbour);
  editor.changed();
  editor.box.focus();
  editor.box.scrollIntoView({ block: "nearest" });
  editor.readOut(say("Moved to line %(number)s.", { number: editor.block.querySelector(".number").textContent }));
}

export const up = (editor) => move(editor, editor.block.previousElementSibling, "after");
export const down = (editor) => move(editor, editor.block.nextElementSibling, "before");

export function remove(editor, backwards = false) {
  const { block } = editor;
  const [before, after] = [block.previousElementSibling, block.nextElementSibling];
  // A page always has a line, and two tables that touched would be read as one.
  const needsALine = !isLine(before) && !isLine(after);
  if (needsALine && isEmptyLine(block)) return step(editor, -1);
  if (needsALine) block.after(newLine());
  const below = block.nextElementSibling;
  editor.remove([block], before && (backwards || !below) ? boxesIn(before).at(-1) : firstBox(below));
}

// In place of an empty line, or else below the one in use. Gives the blocks that it made.
export function put(editor, text) {
  if (!editor.hasRoomFor(text)) return [];
  const { block } = editor;
  const made = blocksOf(text).map(newBlock);
  block[isEmptyLine(block) ? "before" : "after"](...made);
  for (const table of made.filter((each) => !isLine(each))) {
    if (table.previousElementSibling?.matches(".own-table")) table.before(newLine());
  }
  editor.changed();
  return made;
}

export function paste(editor, text) {
  const { box } = editor;
  if (!editor.hasRoomFor(text)) return;
  const whole = box.value.slice(0, box.selectionStart) + text + box.value.slice(box.selectionEnd);
  box.value = "";
  put(editor, whole);
  editor.visit(box);
  editor.changed();
  editor.check();
}
