// Keeps the page's live part up to date. The browser asks by ETag, so an unchanged page costs next to nothing.
const POLL_MILLISECONDS = 5000;
let timer, over = false;

async function refresh() {
  clearTimeout(timer);
  if (over || document.hidden) return;
  const offline = document.getElementById("offline");
  try {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), 2 * POLL_MILLISECONDS);
    const answer = await fetch(location.href, { cache: "no-cache", signal: giveUp.signal });
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
    const shown = document.getElementById("live"), live = fresh.getElementById("live");
    // A page of another kind, such as the seating that follows "nothing yet", has more than a live part.
    if (answer.ok && fresh.querySelector("main").children.length !== shown.parentNode.children.length) location.reload();
    if (shown.innerHTML !== live.innerHTML) shown.replaceWith(live);
    over = [403, 404, 410].includes(answer.status);
    offline.hidden = true;
  } catch {
    offline.hidden = false;
  }
  clearTimeout(timer);
  timer = setTimeout(refresh, POLL_MILLISECONDS);
}

timer = setTimeout(refresh, POLL_MILLISECONDS);
document.addEventListener("visibilitychange", refresh);
