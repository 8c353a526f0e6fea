/** The page's address, which follows what it shows, so that Reload and Back work. */

/** @param {string} address */
export function followAddress(address) {
  if (address === location.pathname + location.search) {
    return;
  }
  // Back leads from a round of an async game to all its rounds, and not further.
  if (isOneRound(address) && !isOneRound(location.href)) {
    history.pushState(null, "", address);
  } else {
    history.replaceState(null, "", address);
  }
}

/** @param {string} address */
function isOneRound(address) {
  return Number(new URL(address, location.href).searchParams.get("round")) > 0;
}

addEventListener("popstate", () => location.reload());
