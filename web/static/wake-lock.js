/** Keeping a phone's screen on, while its owner waits for their turn in a live game. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let request = null;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted && !request && !document.hidden && "wakeLock" in navigator) {
    // A browser refuses this when, for example, its battery is low.
    request = navigator.wakeLock.request("screen").catch(() => null);
  } else if (!isWanted) {
    request?.then((lock) => lock?.release());
    request = null;
  }
}

// A browser releases the lock of a hidden page. The next update asks for it again.
document.addEventListener("visibilitychange", () => keepAwake(false));
