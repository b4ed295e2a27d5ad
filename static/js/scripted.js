// Runs before anything is drawn. Not every browser that works has the "scripting" media query.
document.documentElement.classList.add("js");
