/** Playing by keyboard: arrows within the hand, and a focus that is never lost. */

import { find, findAll, targetOf } from "./dom.js";

const ENABLED_BUTTONS = "#moves button:enabled";
/** @type {Record<string, number>} */
const STEP_BY_KEY = { ArrowLeft: -1, ArrowRight: 1 };

/** Whether the last tap came from a keyboard or a screen reader, and not a pointer. */
let usesKeyboard = false;

/** Puts the focus on the next thing to do, if the element that had it is gone. */
export function keepFocus() {
  const active = document.activeElement;
  const isLost = active === document.body || active?.matches("#call, :disabled");
  if (!usesKeyboard || !isLost || find("dialog[open]")) {
    return;
  }
  // While a move is on its way, or the felt is behind, the next thing is not yet known.
  const isWaiting = find("#moves:disabled, body.behind") !== null;
  const next = find(
    "#ending-title, #moves [data-move]:enabled, .small-table.awaits-me",
  );
  (next && !isWaiting ? next : find("#call"))?.focus();
}

document.addEventListener(
  "click",
  (event) => {
    usesKeyboard = event.detail === 0;
  },
  { capture: true },
);

document.addEventListener("keydown", (event) => {
  usesKeyboard = true;
  if (find("dialog[open]") || event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  const shortcut = findAll("[data-key-press]").find(
    (button) => button.dataset.keyPress === event.key,
  );
  if (shortcut) {
    event.preventDefault();
    if (!event.repeat) {
      shortcut.click();
    }
    return;
  }

  const step = STEP_BY_KEY[event.key];
  const buttons = findAll(ENABLED_BUTTONS);
  if (step && buttons.length > 0) {
    const focused = targetOf(event, ENABLED_BUTTONS);
    const index = focused ? buttons.indexOf(focused) + step : 0;
    buttons.at(index % buttons.length)?.focus();
  }
});
