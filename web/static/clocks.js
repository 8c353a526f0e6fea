/** The rings that show each seat's clock, and times in the reader's own words. */

import { findAll } from "./dom.js";

const TICK_MS = 500;
const URGENT_SHARE = 0.2;
const COUNTDOWN_SECONDS = 16;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

const language = document.documentElement.lang;
const relativeFormat = new Intl.RelativeTimeFormat(language);
/** @type {Intl.DateTimeFormatOptions} */
const FULL_TIME = {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "numeric",
  minute: "2-digit",
};
const fullFormat = new Intl.DateTimeFormat(language, FULL_TIME);
const formatWithYear = new Intl.DateTimeFormat(language, {
  ...FULL_TIME,
  year: "numeric",
});

/** The seconds by which the server's clock is ahead of this device's. */
let offset = 0;

/** @param {number} serverNow */
export function setServerTime(serverNow) {
  offset = serverNow - Date.now() / 1000;
}

export function drawClocks() {
  const now = Date.now() / 1000 + offset;
  for (const ring of findAll("[data-deadline]")) {
    const secondsLeft = Number(ring.dataset.deadline) - now;
    const share = Math.min(Math.max(secondsLeft / Number(ring.dataset.seconds), 0), 1);
    ring.style.setProperty("--left", String(share));
    ring.classList.toggle("urgent", share < URGENT_SHARE);
    if (secondsLeft < COUNTDOWN_SECONDS) {
      ring.dataset.countdown = String(Math.max(Math.floor(secondsLeft), 0));
    }
  }
  for (const time of findAll("time[data-moment]")) {
    const moment = Number(time.dataset.moment);
    const isRelative = time.dataset.style === "R";
    const text = isRelative ? inWords(moment - now) : inFull(moment, now);
    if (time.textContent !== text) {
      time.textContent = text;
    }
  }
}

/**
 * Words a date and time, with its year if that is not this one.
 * @param {number} moment
 * @param {number} now
 */
function inFull(moment, now) {
  const date = new Date(moment * 1000);
  const isThisYear = date.getFullYear() === new Date(now * 1000).getFullYear();
  return (isThisYear ? fullFormat : formatWithYear).format(date);
}

/**
 * Words a span such as "in 3 hours". It is rounded down, so as to promise no more time
 * than there is.
 * @param {number} seconds
 */
function inWords(seconds) {
  for (const [unit, length] of UNITS) {
    if (Math.abs(seconds) >= 2 * length) {
      return relativeFormat.format(Math.trunc(seconds / length), unit);
    }
  }
  return relativeFormat.format(Math.trunc(seconds), "second");
}

setInterval(drawClocks, TICK_MS);
