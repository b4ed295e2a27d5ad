// Tables: which columns a phone shows, columns that echo another table, and the row in use.

const form = document.getElementById("sheet");

function workIn(block, name) {
  const reads = block.querySelector(`th[data-column="${name}"]`).dataset.reads.split(" ");
  const isAway = (column) => ![name, ...reads].includes(column);
  for (const cell of block.querySelectorAll("[data-column]")) cell.classList.toggle("away", isAway(cell.dataset.column));
  for (const total of block.querySelectorAll("[data-total]")) total.classList.toggle("out-of-sight", isAway(total.dataset.total));
  for (const button of block.querySelectorAll("[data-pick]")) {
    button.setAttribute("aria-pressed", button.dataset.pick === name);
  }
}

// A table opens at its first column that still has work in it.
function openTables() {
  for (const block of form.querySelectorAll(".table-block:not(:has([aria-pressed]))")) {
    const names = [...block.querySelectorAll("[data-pick]")].map((button) => button.dataset.pick);
    const isOpen = (name) => block.querySelector(`[data-column="${name}"] .verdict:not([data-verdict=right])`);
    workIn(block, names.find(isOpen) ?? names[0]);
  }
}

function echo() {
  for (const copy of form.querySelectorAll("[data-echo]")) {
    copy.textContent = form.elements[copy.dataset.echo]?.value ?? "";
    copy.closest("[data-total]")?.classList.toggle("unfilled", !copy.textContent);
  }
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-pick]");
  if (button) workIn(button.closest(".table-block"), button.dataset.pick);
});

form.addEventListener("reveal", ({ target }) => {
  const place = target.closest("[data-column]");
  if (place?.matches(".asked") || place?.matches(".away")) workIn(place.closest(".table-block"), place.dataset.column);
});

form.addEventListener("input", echo);
form.addEventListener("updated", () => {
  openTables();
  echo();
});
openTables();
echo();

// The plot shows the product of deviations for the row in use, as a signed rectangle.
function showProduct() {
  const place = document.activeElement.closest("tbody [data-column]");
  const heading = place?.closest("table").querySelector(`th[data-column="${place.dataset.column}"]`);
  const involved = heading ? [heading.dataset.column, ...heading.dataset.reads.split(" ")] : [];
  for (const product of form.querySelectorAll("#figure .product")) {
    const [one, other] = product.dataset.steps.split(" ").map((step) => involved.indexOf(step));
    const inUse = one === 0 || other === 0 || (one > 0 && other > 0);
    product.classList.toggle("current", inUse && document.activeElement.name.endsWith(`.${product.dataset.row}`));
  }
}
form.addEventListener("focusin", showProduct);
form.addEventListener("updated", showProduct);
