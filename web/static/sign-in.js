/** Posts the ticket in this page's address, and goes on to its table. */

const RETRY_MS = 2000;

async function signIn() {
  const address = location.pathname + location.search;
  let response;
  try {
    response = await fetch(address, { method: "POST", body: location.hash.slice(1) });
  } catch {
    setTimeout(signIn, RETRY_MS);
    return;
  }
  if (response.status >= 500) {
    setTimeout(signIn, RETRY_MS);
    return;
  }

  const answer = await response.text();
  if (response.ok) {
    // Replacing the page also takes the ticket out of the browser's history.
    location.replace(answer);
    return;
  }
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.innerHTML = answer;
}

// A page that is loaded ahead of time, or for a preview, must not use the ticket up.
if (document.hidden) {
  document.addEventListener("visibilitychange", signIn, { once: true });
} else {
  signIn();
}
