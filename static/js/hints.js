// The Hint button, and the hints on show, follow the cell that the student is in.

const form = document.getElementById("sheet");
const button = document.getElementById("ask");
const isCell = (element) => element.matches("[data-order]");
let cell;

function follow() {
  const cells = [...form.querySelectorAll("[data-order]")];
  const unfinished = cells.find((each) => each.nextElementSibling.dataset.verdict !== "right");
  const about = cell ?? unfinished ?? cells[0];
  button.hidden = !about;
  if (!about) return;
  form.elements._about.replaceChildren(new Option("", about.name));
  for (const hint of form.querySelectorAll(".hint")) {
    hint.classList.toggle("current", hint.dataset.field === about.name);
  }
  const label = about.getAttribute("aria-label");
  button.firstElementChild.textContent = ` for ${label.replace(/^.(?=\w)/, (first) => first.toLowerCase())}`;
}

form.addEventListener("focusin", ({ target }) => {
  if (!isCell(target)) return;
  cell = target;
  follow();
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "?" || !isCell(event.target)) return;
  event.preventDefault();
  form.requestSubmit(button);
});

// In a short window the margin scrolls, and a new hint is at its foot.
let rungs = form.querySelectorAll(".hint p").length;
form.addEventListener("updated", () => {
  follow();
  const margin = form.querySelector(".margin");
  const before = rungs;
  rungs = form.querySelectorAll(".hint p").length;
  if (rungs > before) margin.scrollTop = margin.scrollHeight;
});
follow();
