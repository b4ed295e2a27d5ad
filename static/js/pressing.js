// A press on a card puts another button where the first one was, and a double press must not
// press that too. The browser counts clicks, even across pages; presses of a key are timed here.

const DOUBLE_PRESS = 400;
let last = { time: -Infinity };

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("main button")) ignore(event);
}, true);

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const time = performance.now();
  if (!["Enter", " "].includes(key) || !target.matches("main button")) return;
  if (event.repeat || (target === last.target && time - last.time < DOUBLE_PRESS)) ignore(event);
  last = { target, time };
}, true);
