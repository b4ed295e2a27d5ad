// The editor of one blank page. It mirrors into the page's textarea, which is saved like any box.

import * as blocks from "./page-blocks.js";
import { announce, showMarks, verdicts } from "./page-marks.js";
import { blocksOf, fits } from "./page-text.js";
import { say } from "./words.js";

// Whatever `change` does above it, the element stays where it is on the screen.
function keepingStill(element, change) {
  const before = element?.getBoundingClientRect().top;
  change();
  if (element?.isConnected) scrollBy(0, element.getBoundingClientRect().top - before);
}

export class Editor {
  box; // the one that is in use, or was last
  #mirrored; // the textarea's text, when the two last agreed
  #hasChanged = false; // since it was last checked
  #undo;
  #told;

  constructor(page) {
    this.page = page;
    this.field = page.querySelector("textarea");
    this.leaf = blocks.element("div", "leaf pad");
    this.leaf.setAttribute("role", "group");
    this.leaf.setAttribute("aria-label", this.field.getAttribute("aria-label"));
    const wasInUse = document.activeElement === this.field;
    this.field.after(this.leaf);
    this.#told = verdicts(page);
    this.#load(this.field.value);
    this.#mirrored = this.field.value;
    if (wasInUse) this.visit(blocks.boxesIn(this.leaf).findLast(({ value }) => value) ?? this.box);
  }

  get block() {
    return blocks.blockOf(this.box);
  }

  get text() {
    return blocks.rowsIn(this.leaf).map(blocks.textOf).join("\n").replace(/\n+$/, "");
  }

  #load(text, place = this.#place()) {
    const hadFocus = this.leaf.contains(document.activeElement);
    this.leaf.replaceChildren(...blocksOf(text).map(blocks.newBlock), blocks.newLine());
    const rows = blocks.rowsIn(this.leaf);
    const boxes = blocks.boxesIn(rows[place.row] ?? rows.at(-1));
    this.use(boxes[place.column] ?? boxes[0]);
    this.#draw();
    if (hadFocus) this.box.focus({ preventScroll: true });
  }

  #place() {
    return this.box ? { row: blocks.rowsIn(this.leaf).indexOf(blocks.rowOf(this.box)), column: blocks.columnOf(this.box) } : {};
  }

  #draw() {
    if (!blocks.isLine(this.leaf.lastElementChild)) this.leaf.append(blocks.newLine());
    blocks.label(this.leaf, this.field.name);
    showMarks(this.leaf, this.page);
  }

  #tell(what) {
    this.field.dispatchEvent(new Event(what, { bubbles: true }));
  }

  steadily(change) {
    keepingStill(this.leaf.contains(document.activeElement) ? document.activeElement : undefined, change);
  }

  // One line is open, with its typing above its typesetting. It stays open when the focus leaves
  // the editor, or the buttons below would move from under the pointer.
  use(box) {
    this.box = box;
    for (const row of blocks.rowsIn(this.leaf)) row.classList.toggle("open", row.contains(box));
  }

  visit(box, caret = box.value.length) {
    box.focus();
    box.setSelectionRange(caret, caret);
    this.use(box);
    box.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  readOut(words) {
    this.page.querySelector("[role=status]").replaceChildren(blocks.element("span", "", words));
  }

  hasRoomFor(more) {
    const hasRoom = fits(`${this.text}\n${more}`);
    this.#warn(hasRoom);
    return hasRoom;
  }

  #warn(hasRoom) {
    const [alarm, words] = [this.page.querySelector(".page-bar .alarm"), hasRoom ? "" : say("A page holds 200 lines and 20,000 characters at most.")];
    if (alarm.textContent !== words) alarm.textContent = words;
  }

  // After any edit. It is saved as a draft, and is not judged until `check`.
  changed() {
    this.steadily(() => this.#draw());
    if (this.text === this.#mirrored) return;
    this.#offerUndo(undefined);
    this.#warn(fits(this.text));
    this.field.value = this.#mirrored = this.text;
    this.field.toggleAttribute("data-in-use", true);
    this.#hasChanged = true;
    this.#tell("input");
  }

  // They have left a box. Merely passing through a page must not judge a draft from another day.
  check() {
    if (this.#hasChanged || blocks.rowOf(this.box)?.matches(".edited")) this.#tell("check");
    this.#hasChanged = false;
  }

  keep() {
    this.#tell("keep");
  }

  // From now on, newer text from elsewhere may take the place of what is here.
  release() {
    this.field.removeAttribute("data-in-use");
  }

  // Takes elements away, and goes on in the box `next`.
  remove(elements, next) {
    const before = { text: this.text, place: this.#place() };
    this.use(next); // before the focus moves, or what is being deleted would be judged as it is left
    this.visit(next); // before the old box goes, or a phone's keyboard would close
    for (const each of elements) each.remove();
    this.changed();
    this.check();
    if (this.text === before.text) return;
    this.#offerUndo(before);
    this.readOut(say("Deleted. Undo brings it back."));
  }

  undo() {
    if (!this.#undo) return;
    this.#load(this.#undo.text, this.#undo.place);
    this.visit(this.box);
    this.changed();
    this.readOut(say("Brought back."));
  }

  get canUndo() {
    return Boolean(this.#undo);
  }

  #offerUndo(undo) {
    this.#undo = undo;
    this.page.querySelector("[data-tool=undo]").setAttribute("aria-disabled", !undo);
  }

  // A reply has come, or the outbox or another tab has put other text in the textarea.
  catchUp() {
    if (this.field.value !== this.#mirrored) {
      this.#mirrored = this.field.value;
      this.#hasChanged = false;
      this.#offerUndo(undefined);
      this.#load(this.field.value);
    }
    this.steadily(() => this.#draw());
    const before = this.#told;
    this.#told = verdicts(this.page);
    announce(this.page.querySelector("[role=status]"), before, this.#told);
  }
}
