// On every page: the learner's time zone, and leaving nothing behind when they sign out.

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
document.cookie = `zone=${encodeURIComponent(timeZone)}; path=/; max-age=34560000; samesite=lax`;

// The server clears this browser's storage. Other open tabs would still be showing the work.
const tabs = new BroadcastChannel("signed out");
tabs.onmessage = () => {
  sessionStorage.clear();
  document.body.replaceChildren();
  setTimeout(() => location.replace("/"), 1000);
};
if (location.hash === "#signed-out") {
  history.replaceState(null, "", "/");
  sessionStorage.clear();
  tabs.postMessage("");
}
