/** The ways of asking what a card does: a long press, a right click, or the key "?". */

import { targetOf } from "./dom.js";

const LONG_PRESS_MS = 450;
const MAX_DRIFT_PIXELS = 10;
const CARD = "[data-explain]";

/** @param {(command: string) => void} explain */
export function watchForQuestions(explain) {
  let timer = 0;
  let start = { x: 0, y: 0 };
  let hasAsked = false;

  /** @param {HTMLElement} card */
  function ask(card) {
    clearTimeout(timer);
    hasAsked = true;
    explain(card.dataset.explain ?? "");
  }

  document.addEventListener("pointerdown", (event) => {
    hasAsked = false;
    start = { x: event.clientX, y: event.clientY };
    const card = targetOf(event, CARD);
    clearTimeout(timer);
    if (card && event.button === 0) {
      timer = setTimeout(() => ask(card), LONG_PRESS_MS);
    }
  });
  document.addEventListener("pointermove", (event) => {
    if (
      Math.hypot(event.clientX - start.x, event.clientY - start.y) > MAX_DRIFT_PIXELS
    ) {
      clearTimeout(timer);
    }
  });
  document.addEventListener("pointerup", () => clearTimeout(timer));
  document.addEventListener("pointercancel", () => clearTimeout(timer));

  // The end of a long press must neither play the card nor close its help.
  document.addEventListener(
    "click",
    (event) => {
      if (hasAsked && event.detail > 0) {
        event.stopImmediatePropagation();
        event.preventDefault();
      }
      hasAsked = false;
    },
    { capture: true },
  );

  document.addEventListener("contextmenu", (event) => {
    const card = targetOf(event, CARD);
    if (card || hasAsked) {
      event.preventDefault();
    }
    if (card && !hasAsked) {
      ask(card);
    }
  });
  document.addEventListener("keydown", (event) => {
    hasAsked = false;
    const card = targetOf(event, CARD);
    if (card && event.key === "?") {
      ask(card);
    }
  });
}
