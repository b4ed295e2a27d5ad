// The link to query a mark follows the cell or the line that the student was last at.

import { say } from "./words.js";

const link = document.querySelector(".querying a");

function placeAt(target) {
  const page = target.closest(".blank-page");
  if (page) {
    const number = target.closest("[data-read], .written, tr")?.querySelector(".number")?.textContent.trim();
    return number && [`${page.querySelector("textarea").name}@${number}`, say("Line %(number)s", { number })];
  }
  const box = (target.closest(".cell, .option") ?? target).querySelector(":scope > [name]") ?? target;
  return box.matches("input, select, textarea") && [box.name, box.getAttribute("aria-label")];
}

function follow({ target }) {
  const place = target.closest(".working > .part") && placeAt(target);
  if (!place) return;
  const [about, label] = place;
  link.search = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(link.search)), about });
  link.textContent = label ? say("Query the mark for “%(label)s”", { label }) : say("Query a mark");
}

// A sheet that has been handed in has no box that takes the focus.
for (const kind of ["focusin", "pointerdown"]) document.getElementById("sheet").addEventListener(kind, follow);
