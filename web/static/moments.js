/** The short shows for a capture and each sea monster. Times are in milliseconds. */

import { find, findAll } from "./dom.js";
import { animate, shiftTo, throwCoins } from "./effects.js";

const MOMENT_MS = 1900;

/** @typedef {(moment: HTMLElement) => Promise<void>} Moment */

/**
 * Fades the moment's layer in and out, with its shout.
 * @type {Moment}
 */
function raiseCurtain(moment) {
  const popUp = [{ scale: 0.5, opacity: 0 }, { scale: 1.08, opacity: 1 }, { scale: 1 }];
  animate(find(".shout", moment), popUp, 500, { delay: 250 });
  const fade = [
    { opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { opacity: 1, offset: 0.88 },
    { opacity: 0 },
  ];
  return animate(moment, fade, MOMENT_MS, { easing: "linear" });
}

/**
 * Lifts a card to the middle of the felt, holds it there, and puts it back.
 * @param {HTMLElement} card
 * @param {HTMLElement} moment
 * @param {Keyframe} pose
 */
function present(card, moment, pose) {
  const translate = shiftTo(card, moment.getBoundingClientRect());
  const home = { translate: "0 0", scale: 1, transform: "none", zIndex: pose.zIndex };
  const keyframes = [
    { ...home, easing: "ease-out" },
    { translate, ...pose, offset: 0.2 },
    { translate, ...pose, offset: 0.85, easing: "ease-in-out" },
    home,
  ];
  animate(card, keyframes, MOMENT_MS, { easing: "linear" });
}

/** @type {Moment} */
function capture(moment) {
  const captor = find("#stage .played.winning");
  if (captor) {
    const scale = (0.5 * moment.offsetHeight) / captor.offsetHeight;
    present(captor, moment, { scale, transform: "translate(-22%, -14%)", zIndex: 8 });
    findAll("#stage .played.caught").forEach((card, index) => {
      const toppled = `translate(${62 + 18 * index}%, 0) rotate(${24 + 12 * index}deg)`;
      present(card, moment, { scale: 0.68 * scale, transform: toppled, zIndex: 7 });
    });
  }
  throwCoins(moment.getBoundingClientRect(), 14, 0.3 * moment.offsetHeight);
  const turn = [{ rotate: "0deg" }, { rotate: "40deg" }];
  animate(find(".scenery", moment), turn, MOMENT_MS, { easing: "linear" });
  return raiseCurtain(moment);
}

/** @type {Moment} */
function kraken(moment) {
  const rise = [
    { translate: "0 100%", easing: "ease-out" },
    { translate: "0 4%", transform: "skewX(5deg)", offset: 0.3, easing: "ease-in-out" },
    {
      translate: "0 0",
      transform: "skewX(-5deg)",
      offset: 0.55,
      easing: "ease-in-out",
    },
    { translate: "0 4%", transform: "skewX(3deg)", offset: 0.8, easing: "ease-in" },
    { translate: "0 100%" },
  ];
  animate(find(".scenery", moment), rise, MOMENT_MS, { easing: "linear" });
  rockTheCards(10);
  return raiseCurtain(moment);
}

/** @type {Moment} */
function whale(moment) {
  const swim = [
    { translate: "-100% 25%", easing: "ease-out" },
    { translate: "-6% 0", offset: 0.35 },
    { translate: "6% 0", offset: 0.7, easing: "ease-in" },
    { translate: "100% 25%" },
  ];
  animate(find(".scenery", moment), swim, MOMENT_MS, { easing: "linear" });
  rockTheCards(6);
  return raiseCurtain(moment);
}

/** @type {Moment} */
function stingray(moment) {
  const ray = find("#stage .played:has(.face-stingray)");
  if (ray) {
    const scale = (0.5 * moment.offsetHeight) / ray.offsetHeight;
    present(ray, moment, { scale, transform: "translate(0, -14%)", zIndex: 8 });
  }
  return raiseCurtain(moment);
}

/** @param {number} degrees */
function rockTheCards(degrees) {
  const angles = [0, degrees, -degrees, degrees, -degrees, 0];
  const keyframes = angles.map((angle) => ({ rotate: `${angle}deg` }));
  findAll("#stage .played").forEach((card, index) => {
    animate(card, keyframes, MOMENT_MS - 400, {
      delay: 40 * index,
      easing: "ease-in-out",
    });
  });
}

/** @type {Record<string, Moment>} */
export const MOMENTS = { capture, kraken, whale, stingray };
