// A mark is saved in place, so that comments begun on other answers are not lost.

import { replyTo } from "./asking.js";

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  event.preventDefault();
  const status = form.querySelector("[role=status]");
  submitter?.setAttribute("aria-busy", "true");
  const reply = await replyTo(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
  submitter?.removeAttribute("aria-busy");
  const isSaved = reply.status < 300;
  status.className = isSaved ? "aside" : "alarm";
  status.textContent = isSaved ? "Saved." : `Not saved. ${reply.text ?? "Try again."}`;
  if (isSaved) form.closest(".queued").nextElementSibling?.querySelector("[name=percent], a.button")?.focus();
});
