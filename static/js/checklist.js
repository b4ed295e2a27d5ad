// A card whose answer could not be stored stays as it is, says so, and tries again.

function notSaved(card, button) {
  card.querySelector(".standing").textContent = "Not saved. Trying again…";
  setTimeout(() => button?.isConnected && card.requestSubmit(button), 2000);
}

async function renewSession() {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  const token = page.querySelector("[name=_csrf]").value;
  for (const field of document.querySelectorAll("[name=_csrf]")) field.value = token;
}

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
