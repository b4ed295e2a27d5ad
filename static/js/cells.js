// Typing in cells: Enter, leaving a cell, pasting a block, and the keys that a phone lacks.

const form = document.getElementById("sheet");
const dock = form.querySelector(".dock");
const isCell = (element) => element?.matches?.("[data-order]");
const tell = (cell, what) => cell.dispatchEvent(new Event(what, { bubbles: true }));

function visit(cell) {
  cell.closest("details")?.setAttribute("open", "");
  tell(cell, "reveal");
  cell.focus();
  cell.select?.();
}

// Down the column, then on through the working, and at the end to the part's Check button.
function advance(cell) {
  tell(cell, "check");
  const part = cell.closest(".part");
  const unfolded = [...part.querySelectorAll("[data-order]:not(details:not([open]) *)")];
  const [next] = unfolded.filter((each) => each.dataset.order - cell.dataset.order > 0).sort((a, b) => a.dataset.order - b.dataset.order);
  visit(next ?? part.querySelector("button[value=check]"));
}

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !isCell(event.target)) return;
  event.preventDefault();
  advance(event.target);
});

// Focus that goes nowhere has gone to another window, such as a calculator: that only saves.
form.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (!target.matches("[data-order], textarea:not(.blank-page > *)")) return;
  tell(target, relatedTarget && !dock.contains(relatedTarget) ? "check" : "keep");
});

form.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
  if (!isCell(event.target) || !/[\t\n]/.test(text)) return;
  event.preventDefault();
  const grid = gridFrom(event.target);
  text.split(/\r?\n/).forEach((line, row) => {
    line.split("\t").forEach((value, column) => {
      const cell = grid[row]?.[column];
      if (!cell || cell.readOnly || !value.trim()) return;
      cell.value = value;
      tell(cell, "input");
      tell(cell, "check");
    });
  });
});

// The cells below and to the right of this one, as a spreadsheet would see them.
function gridFrom(cell) {
  const corner = cell.closest("td");
  const rows = [...cell.closest("table, .lines").querySelectorAll("tr, .line")];
  return rows.slice(rows.indexOf(cell.closest("tr, .line"))).map((row) => {
    const places = corner ? [...row.cells].slice(corner.cellIndex) : [row];
    return places.map((place) => place.querySelector("[data-order]"));
  });
}

// Data to edit start as they are in the code. Until then the box is empty, and so is not an answer.
form.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".edit input") || target.value) return;
  target.value = target.placeholder;
  tell(target, "input");
  target.select(); // as Tab would have, had the text been there
});

// A link in a note goes to its cell, even one in a column that is out of sight.
form.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#f-"]');
  if (!link) return;
  event.preventDefault();
  visit(document.getElementById(link.getAttribute("href").slice(1)));
});

// The keys must not take the focus, or the phone's keyboard would close.
const keys = form.querySelector(".tools");
keys.addEventListener("mousedown", (event) => event.preventDefault());
keys.addEventListener("click", ({ target }) => {
  const cell = document.activeElement;
  if (!isCell(cell)) return;
  if ("next" in target.dataset) return advance(cell);
  if (!target.dataset.key || cell.readOnly) return;
  cell.setRangeText(target.dataset.key, cell.selectionStart, cell.selectionEnd, "end");
  tell(cell, "input");
});

// Nor must what an alarm offers: the keys would appear, and move it from under the finger.
dock.addEventListener("mousedown", (event) => event.target.matches("[role=alert] :is(a, button)") && event.preventDefault());

// An iPhone's keyboard covers the page instead of shrinking it.
for (const change of ["resize", "scroll"]) {
  visualViewport.addEventListener(change, () => {
    const covered = innerHeight - visualViewport.height - visualViewport.offsetTop;
    form.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  });
}

// A phone has room for one note: on the cell in use, on the one just checked, or the first slip.
let justChecked;
function chooseNote() {
  const notes = [...dock.querySelectorAll(".note")];
  const on = (field) => notes.find((note) => note.dataset.fields.split(" ").includes(field));
  const recent = on(justChecked)?.matches(":not(.carried)") ? on(justChecked) : undefined;
  const current = on(document.activeElement.name) ?? recent ?? dock.querySelector(".note:not(.right)");
  const whole = dock.querySelector(".note.whole");
  for (const note of notes) {
    note.classList.toggle("current", note === current || note === whole);
    note.classList.toggle("own", note === on(document.activeElement.name));
  }
}
form.addEventListener("check", ({ target }) => (justChecked = target.name));
form.addEventListener("updated", chooseNote);
form.addEventListener("focusin", ({ target }) => isCell(target) && chooseNote());
chooseNote();
