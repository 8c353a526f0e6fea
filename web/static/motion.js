/**
 * The motion for each kind of beat. A motion starts when the page already shows the
 * beat's end, so skipping it loses nothing. Times are in milliseconds.
 */

import { byId, find, findAll } from "./dom.js";
import { animate, countUp, rest, shiftTo, throwCoins } from "./effects.js";
import { MOMENTS } from "./moments.js";

/**
 * What the page showed before a beat.
 * @typedef {object} Before
 * @property {Set<HTMLElement>} played The cards on the felt.
 * @property {boolean} wasOver Whether the game's end was shown.
 *
 * @typedef {(before: Before, skipped: AbortSignal) => Promise<void>} Motion
 */

const FLIGHT_MS = 380;
const BETWEEN_CARDS_MS = 520;
const READ_TRICK_MS = 1300;
const READ_BIDS_MS = 1500;

/** @returns {Before} */
export function beforeBeat() {
  return {
    played: new Set(findAll("#stage .played")),
    wasOver: find(".ending") !== null,
  };
}

/**
 * Lays a card of my hand on the felt at once, without waiting for the server.
 * @param {HTMLElement} button
 */
export function playMyCard(button) {
  const held = /** @type {HTMLElement} */ (button.closest("li"));
  const face = /** @type {HTMLElement} */ (find(".card", held));
  const played = document.createElement("span");
  played.className = "played";
  played.dataset.key = button.dataset.plays;
  played.append(face.cloneNode(true));
  for (const token of findAll("#stage .token")) {
    token.style.visibility = "hidden";
  }
  find("#stage .bottom .spot")?.append(played);

  const start = {
    translate: shiftTo(played, face.getBoundingClientRect()),
    scale: face.offsetWidth / played.offsetWidth,
  };
  held.style.visibility = "hidden";
  animate(played, [start, { translate: "0 0", scale: 1 }], FLIGHT_MS);
}

/** @type {Motion} */
function deal() {
  const felt = byId("stage").getBoundingClientRect();
  findAll("#hand .card").forEach((card, index) => {
    const start = {
      translate: shiftTo(card, felt),
      scale: 0.4,
      rotate: "-30deg",
      opacity: 0,
    };
    const end = { translate: "0 0", scale: 1, rotate: "0deg", opacity: 1 };
    animate(card, [start, end], 450, { delay: 70 * index });
  });
  findAll("#stage .seat:not(.bottom) .avatar").forEach((avatar, index) => {
    dealCardBack(felt, avatar, 70 * index);
    dealCardBack(felt, avatar, 70 * index + 250);
  });
  return rest(300);
}

/**
 * @param {DOMRect} felt
 * @param {HTMLElement} avatar
 * @param {number} delay
 */
function dealCardBack(felt, avatar, delay) {
  const back = document.createElement("span");
  back.className = "card-back";
  back.style.left = `${felt.left + felt.width / 2}px`;
  back.style.top = `${felt.top + felt.height / 2}px`;
  document.body.append(back);

  const translate = shiftTo(back, avatar.getBoundingClientRect());
  const flight = [
    { translate: "0 0", opacity: 1 },
    { opacity: 1, offset: 0.85 },
    { translate, rotate: "180deg", scale: 0.5, opacity: 0 },
  ];
  animate(back, flight, 550, { delay, easing: "ease-out" }).then(() => back.remove());
}

/** @type {Motion} */
function revealBids() {
  const turnOver = [
    { transform: "rotateY(90deg) scale(1)" },
    { transform: "rotateY(0deg) scale(1.35)", offset: 0.5 },
    { transform: "rotateY(0deg) scale(1)" },
  ];
  for (const token of findAll("#stage .token")) {
    animate(token, turnOver, 650, { easing: "ease-in-out" });
  }
  return rest(READ_BIDS_MS);
}

/** @type {Motion} */
function playCard(before) {
  for (const card of findAll("#stage .played")) {
    const avatar = find(".avatar", card.closest(".seat") ?? document);
    if (!before.played.has(card) && avatar) {
      const translate = shiftTo(card, avatar.getBoundingClientRect());
      const start = { translate, scale: 0.35, rotate: "-25deg", opacity: 0.2 };
      animate(card, [start, { translate: "0 0", scale: 1, opacity: 1 }], FLIGHT_MS);
    }
  }
  return rest(BETWEEN_CARDS_MS);
}

/** @type {Motion} */
async function holdTrick(before, skipped) {
  await playCard(before, skipped);
  const moment = find("#stage .moment");
  if (moment && !skipped.aborted) {
    await rest(READ_TRICK_MS / 3);
  }
  if (moment && !skipped.aborted) {
    await MOMENTS[moment.dataset.moment ?? ""](moment);
  }
}

/** @type {Motion} */
async function takeTrick(before, skipped) {
  await Promise.all([holdTrick(before, skipped), rest(FLIGHT_MS + READ_TRICK_MS)]);
  if (skipped.aborted) {
    return;
  }

  const winner = find("#stage .felt")?.dataset.winner;
  const avatar = find(`#stage .seat-${winner} .avatar`);
  const goal = (avatar ?? byId("stage")).getBoundingClientRect();
  const sweeps = findAll("#stage .played").map((card, index) => {
    const end = { translate: shiftTo(card, goal), scale: 0.25, opacity: 0 };
    const sweep = [
      { translate: "0 0" },
      { opacity: 1, offset: 0.7 },
      avatar ? end : { ...end, rotate: "540deg" },
    ];
    return animate(card, sweep, 480, {
      delay: 30 * index,
      easing: "ease-in",
      fill: "both",
    });
  });
  await Promise.all(sweeps);
  animate(avatar, [{ scale: 1.4 }, { scale: 1 }], 400);
}

/** @type {Motion} */
function showResult() {
  animate(
    find("#stage .result"),
    [
      { opacity: 0, scale: 0.85 },
      { opacity: 1, scale: 1 },
    ],
    300,
  );
  findAll("#stage .result .points").forEach((points, index) => {
    animate(
      points,
      [
        { opacity: 0, scale: 2 },
        { opacity: 1, scale: 1 },
      ],
      350,
      {
        delay: 200 + 70 * index,
      },
    );
  });
  for (const total of findAll("#stage .result .sum")) {
    countUp(total, 900, 500);
  }
  return rest(1500);
}

/** @type {Motion} */
async function showEnd(before) {
  if (before.wasOver) {
    return;
  }
  const rows = findAll(".standings li").reverse();
  rows.forEach((row, index) => {
    const start = { opacity: 0, translate: "0 24px" };
    animate(row, [start, { opacity: 1, translate: "0 0" }], 400, {
      delay: 120 * index,
    });
  });
  for (const total of findAll(".standings [data-to]")) {
    countUp(total, 1200, 200);
  }
  const crest = find(".ending .crest");
  if (crest?.offsetHeight) {
    throwCoins(crest.getBoundingClientRect(), 22, 170);
  }
}

/** @type {Record<string, Motion>} */
export const MOTIONS = {
  deal,
  bids: revealBids,
  card: playCard,
  trick: takeTrick,
  "held-trick": holdTrick,
  clear: () => rest(200),
  result: showResult,
  end: showEnd,
};
