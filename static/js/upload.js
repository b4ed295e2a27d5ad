// A file that is too large is refused before any of it is sent.

const file = document.getElementById("file");
file.addEventListener("change", () => {
  file.setCustomValidity(file.files[0]?.size > Number(file.dataset.limit) ? file.dataset.tooLarge : "");
  file.reportValidity();
});
