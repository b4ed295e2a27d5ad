// A card whose answer could not be stored stays as it is, says so, and tries again.

import { ask } from "./asking.js";
import { say } from "./words.js";

const checklist = document.getElementById("checklist");
let signedOut = false;

function notSaved(card, button) {
  card.querySelector(".standing").textContent = signedOut
    ? say("Not saved, because you are signed out. Sign in again in a new tab, and it will be.")
    : say("Not saved. Trying again…");
  setTimeout(() => button?.isConnected && card.requestSubmit(button), 2000);
}

// An account's answers are only ever sent to that same account.
async function renewSession() {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  const { owner } = page.getElementById("checklist").dataset;
  signedOut = Boolean(checklist.dataset.owner) && checklist.dataset.owner !== owner;
  if (signedOut) return;
  checklist.dataset.owner = owner;
  checklist.querySelector("#afresh").elements._csrf.value = page.getElementById("afresh").elements._csrf.value;
  for (const card of checklist.querySelectorAll(".card")) {
    for (const name of ["_csrf", "seen"]) card.elements[name].value = page.getElementById(card.id).elements[name].value;
  }
}

// So that a Wi-Fi portal's page is never taken for a card.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => (ctx.fetch = ask));

document.addEventListener("htmx:before:response", (event) => {
  const { ctx } = event.detail;
  if (ctx.response.status === 200) return;
  event.preventDefault();
  if (ctx.response.status === 403) renewSession();
  notSaved(ctx.sourceElement, ctx.request.submitter);
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (ctx) notSaved(ctx.sourceElement, ctx.request.submitter);
});
