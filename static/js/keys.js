// A button's aria-keyshortcuts key presses it, while the focus is on the card and not in a box.

document.querySelector("main").addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input")) return;
  const buttons = [...document.querySelectorAll("button[aria-keyshortcuts]")];
  buttons.find((button) => button.getAttribute("aria-keyshortcuts") === event.key.toLowerCase())?.click();
});
if (!document.querySelector("[autofocus]")) document.querySelector("main a.primary")?.focus();
