/**
 * Playing the beats of updates one after another.
 *
 * A beat changes its regions, and then has its motion. The more beats wait, the faster
 * they are played, and a tap skips to the last of them.
 */

import { drawClocks } from "./clocks.js";
import { byId, morph } from "./dom.js";
import { finishAll, setSpeed } from "./effects.js";
import { beforeBeat, MOTIONS } from "./motion.js";
import { say } from "./notices.js";

/** @typedef {import("./connection.js").Beat} Beat */

/** With up to this many beats waiting, they are played at their usual speed. */
const CALM_BACKLOG = 6;
const MAX_SPEED = 4;

export class Playback {
  /** @type {Beat[]} */
  #waiting = [];
  /** @type {AbortController | null} */
  #playing = null;

  /** @param {() => void} onChange This is called whenever a region has changed. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Whether the felt shows something older than the server has sent. */
  get isBehind() {
    return this.#waiting.length > 0;
  }

  /** @param {import("./connection.js").Update} update */
  add(update) {
    const atOnce = update.at_once ?? {};
    for (const beat of this.#waiting) {
      for (const id of Object.keys(atOnce)) {
        delete beat.regions[id];
      }
    }
    this.#waiting.push(...(update.beats ?? []));
    this.#show({ regions: atOnce });

    if (document.hidden) {
      this.skip();
    } else if (!this.#playing) {
      this.#play();
    }
  }

  /** Shows the newest state now, with no motion. */
  skip() {
    this.#playing?.abort();
    this.#playing = null;
    finishAll();
    for (const beat of this.#waiting.splice(0)) {
      this.#show(beat);
    }
  }

  async #play() {
    const playing = new AbortController();
    this.#playing = playing;
    for (let beat = this.#waiting.shift(); beat; beat = this.#waiting.shift()) {
      setSpeed(Math.min(Math.max(this.#waiting.length / CALM_BACKLOG, 1), MAX_SPEED));
      const before = beforeBeat();
      this.#show(beat);
      try {
        await MOTIONS[beat.kind ?? ""]?.(before, playing.signal);
      } catch (error) {
        reportError(error); // The game matters more than its motion, and goes on.
      }
      if (playing.signal.aborted) {
        return;
      }
    }
    this.#playing = null;
  }

  /** @param {Beat} beat */
  #show(beat) {
    for (const [id, html] of Object.entries(beat.regions)) {
      morph(byId(id), html);
    }
    if (beat.say) {
      say(beat.say);
    }
    document.body.classList.toggle("behind", this.isBehind);
    drawClocks();
    this.onChange();
  }
}
