// Entries that the server would not take. They stay in sight until their owner decides.

import * as outbox from "./outbox.js";
import { say } from "./words.js";

const REASONS = {
  revised: say("The exercise has been changed since you typed this."),
  overtaken: say("There is newer work, from another tab or device."),
};

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const button = (words, onclick) => element("button", { type: "button", className: "link", onclick }, words);

// Away from its sheet an entry links to it. On the sheet it can be put back in its box, with `use`.
export function showLeftovers(place, entries, { discarded, use }) {
  const refused = entries.filter((entry) => entry.refused);
  const ids = refused.map(({ id }) => id).join();
  if (ids === (place.dataset.ids ?? "")) return;
  place.dataset.ids = ids;

  function line(entry) {
    const where = use ? [entry.label] : [element("a", { href: entry.sheet }, entry.title), `, ${entry.label}`];
    const discard = button(say("Discard"), () => {
      outbox.remove(entry);
      discarded(entry);
    });
    const isLocked = document.getElementsByName(entry.field)[0]?.matches(":disabled, [readonly]");
    const choices = use && !isLocked ? [button(say("Use this"), () => use(entry)), discard] : [discard];
    return element("li", {}, element("span", {}, ...where, ": ", element("q", { className: "typed" }, entry.words)), ...choices);
  }

  const reasons = new Set(refused.map((entry) => entry.refused));
  place.replaceChildren(...[...reasons].flatMap((reason) => [
    element("p", { className: "alarm" }, say("Not saved. %(reason)s", { reason: REASONS[reason] ?? reason })),
    element("ul", {}, ...refused.filter((entry) => entry.refused === reason).map(line)),
  ]));
}
