/**
 * The script of every live page. It sends taps to the server, and shows its answers.
 *
 * A button says what it does in attributes:
 *
 *     data-send    the command that it sends
 *     data-move    it is a move, so no other move may follow until it is answered
 *     data-plays   it plays a card, which has this key on the felt
 *     data-opens   it opens the panel
 *     data-closes  it closes the panel
 *
 * A button with `data-turns-page` puts other buttons under the finger, and so holds off
 * moves as a move does. A card that may not be played has the reason in `data-why-not`.
 */

import { followAddress } from "./address.js";
import { setServerTime } from "./clocks.js";
import { Connection } from "./connection.js";
import { byId, find, findAll, targetOf } from "./dom.js";
import { watchForQuestions } from "./gestures.js";
import { keepFocus } from "./keyboard.js";
import { playMyCard } from "./motion.js";
import { drawMuteBox, showReaction, showRefusal } from "./notices.js";
import { Playback } from "./playback.js";
import { keepAwake } from "./wake-lock.js";

const LOOK = '{"do":"Look"}';
const CLOSE_PANEL = '{"do":"ClosePanel"}';
/** After a move, the second half of a double tap finds the buttons disabled. */
const DOUBLE_TAP_MS = 600;

const dialog = /** @type {HTMLDialogElement | null} */ (find("#dialog"));
const moves = /** @type {HTMLFieldSetElement | null} */ (find("#moves"));
const playback = new Playback(afterChange);
const connection = new Connection(receive, onConnected);

/** @type {{number: number, madeAt: number} | null} */
let moveOnItsWay = null;
let doubleTapTimer = 0;
/** @type {{number: number, command: string} | null} */
let openedPanel = null;

/** @param {import("./connection.js").Update} update */
function receive(update) {
  if (!import.meta.url.includes(update.version)) {
    location.reload(); // The bot has been upgraded since this page was loaded.
    return;
  }
  const answers = update.answers ?? 0;
  setServerTime(update.now);
  followAddress(update.address);

  playback.add(update);
  update.reactions?.forEach(showReaction);
  if (moveOnItsWay && answers >= moveOnItsWay.number) {
    endMove(Boolean(update.refusal));
  }
  const hasNothingToShow =
    openedPanel && answers >= openedPanel.number && !find("#panel *");
  if (update.refusal || hasNothingToShow) {
    dialog?.close();
  }
  if (update.refusal) {
    showRefusal(update.refusal);
  }
}

function onConnected() {
  if (openedPanel) {
    openedPanel.number = connection.send(openedPanel.command);
  }
  if (!document.hidden) {
    connection.send(LOOK);
  }
}

function afterChange() {
  drawMuteBox();
  keepFocus();
  keepAwake(find(".felt[data-live-game]") !== null);
  const awaitsMe = find(".bottom.awaited, .awaits-me, .my-turn") && !find(".stepping");
  document.title = `${awaitsMe ? "● " : ""}${find("h1")?.textContent} · Skull King`;
}

// Moves

/** @param {HTMLElement} button */
function makeMove(button) {
  const number = connection.send(button.dataset.send ?? "", "move" in button.dataset);
  moveOnItsWay = { number, madeAt: performance.now() };
  if (button.dataset.plays) {
    playMyCard(button);
  }
  clearTimeout(doubleTapTimer);
  button.classList.add("tapped");
  if (moves) {
    moves.disabled = true;
  }
  keepFocus();
}

/** @param {boolean} wasRefused */
function endMove(wasRefused) {
  const waitMs = (moveOnItsWay?.madeAt ?? 0) + DOUBLE_TAP_MS - performance.now();
  moveOnItsWay = null;
  if (wasRefused) {
    // A card that was laid down ahead of the answer has no label from the server.
    find("#stage .played:not([role])")?.remove();
  }
  find(".tapped")?.classList.remove("tapped");
  for (const hidden of findAll("#hand li, #stage .token")) {
    hidden.style.visibility = "";
  }
  doubleTapTimer = setTimeout(() => {
    if (moves) {
      moves.disabled = false;
    }
    keepFocus();
  }, waitMs);
}

// Panels

/** @param {string} command */
function openPanel(command) {
  openedPanel = { number: connection.send(command), command };
  if (!dialog?.open) {
    dialog?.showModal();
  }
  byId("panel").scrollTop = 0;
  byId("panel").focus();
}

dialog?.addEventListener("close", () => {
  openedPanel = null;
  connection.send(CLOSE_PANEL);
  keepFocus();
});

// Taps

watchForQuestions(openPanel);

/** @param {Event} event */
function tapBesideButtons(event) {
  const whyNot = targetOf(event, "[data-why-not]")?.dataset.whyNot;
  if (whyNot && !playback.isBehind) {
    showRefusal(whyNot);
  }
  playback.skip();
  find(".lingering")?.style.setProperty("visibility", "hidden");
}

document.addEventListener("click", (event) => {
  if (event.target === dialog) {
    dialog?.close(); // The tap was beside the panel.
    return;
  }
  const button = targetOf(event, "[data-send]");
  if (!button) {
    if (targetOf(event, "main")) {
      tapBesideButtons(event);
    }
    return;
  }
  // A move is always taken, since no other can follow until it is answered.
  if (connection.isBackedUp && !("move" in button.dataset)) {
    return;
  }

  const command = button.dataset.send ?? "";
  if ("opens" in button.dataset) {
    openPanel(command);
    return;
  }
  playback.skip();
  if (!button.isConnected || button.dataset.send !== command) {
    return; // The button was one of an older state.
  }
  if ("move" in button.dataset || "turnsPage" in button.dataset) {
    makeMove(button);
  } else {
    connection.send(command);
  }
  if ("closes" in button.dataset) {
    dialog?.close();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    playback.skip();
  }
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    playback.skip();
  } else if (connection.isUp) {
    connection.send(LOOK);
  } else {
    connection.check();
  }
});

// The buttons are hidden until this is set, since nothing would hear a tap on them.
document.body.toggleAttribute("data-started", true);
afterChange();
