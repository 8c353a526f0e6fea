/** What the page says outside its regions: refusals, reactions, and spoken news. */

import { byId, find, targetOf } from "./dom.js";

const REFUSAL_MS = 6000;
const REACTION_MS = 3500;
const MAX_SPOKEN_LINES = 20;
const MUTED = "reactions are muted";

let refusalTimer = 0;

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function say(text) {
  const log = byId("spoken");
  const line = document.createElement("p");
  line.textContent = text;
  log.append(line);
  if (log.children.length > MAX_SPOKEN_LINES) {
    log.firstElementChild?.remove();
  }
}

/** @param {string} html */
export function showRefusal(html) {
  const refusal = byId("refusal");
  refusal.innerHTML = html;
  refusal.hidden = false;
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => (refusal.hidden = true), REFUSAL_MS);
}

/** @param {import("./connection.js").Reaction} reaction */
export function showReaction(reaction) {
  if (localStorage.getItem(MUTED)) {
    return;
  }
  say(reaction.say);

  const avatar = find(`#stage .seat-${reaction.seat} .avatar`);
  const bubble = document.createElement("p");
  bubble.className = "bubble";
  bubble.ariaHidden = "true";
  bubble.textContent = avatar ? reaction.text : reaction.say;
  document.body.append(bubble);

  // The bubble stands above its seat, but stays on the screen.
  const anchor = (avatar ?? byId("heading")).getBoundingClientRect();
  const left = anchor.left + anchor.width / 2 - bubble.offsetWidth / 2;
  const room = innerWidth - bubble.offsetWidth - 4;
  bubble.style.left = `${Math.min(Math.max(left, 4), room)}px`;
  const top = avatar ? anchor.top - bubble.offsetHeight - 4 : anchor.bottom;
  bubble.style.top = `${top}px`;
  setTimeout(() => bubble.remove(), REACTION_MS);
}

/** Ticks the box that mutes reactions, if it is shown. Only this browser knows it. */
export function drawMuteBox() {
  const box = document.getElementById("mute");
  if (box instanceof HTMLInputElement) {
    box.checked = localStorage.getItem(MUTED) !== null;
  }
}

document.addEventListener("change", (event) => {
  const box = targetOf(event, "#mute");
  if (!(box instanceof HTMLInputElement)) {
    return;
  }
  if (box.checked) {
    localStorage.setItem(MUTED, "yes");
  } else {
    localStorage.removeItem(MUTED);
  }
});
