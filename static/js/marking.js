// A mark is saved in place, so that comments begun on other answers are not lost.

document.addEventListener("submit", async (event) => {
  const form = event.target;
  event.preventDefault();
  const status = form.querySelector("[role=status]");
  const options = { method: "POST", body: new URLSearchParams(new FormData(form)), headers: { "HX-Request": "true" } };
  const reply = await fetch(form.action, options).catch(() => undefined);
  status.className = reply?.ok ? "aside" : "alarm";
  status.textContent = reply?.ok ? "Saved." : `Not saved. ${(await reply?.text()) ?? "Try again."}`;
  if (reply?.ok) form.closest(".queued").nextElementSibling?.querySelector("[name=percent], a.button")?.focus();
});
