/**
 * The socket to the server, which comes back by itself after any break.
 *
 * A command is kept until the server has answered it, and is sent again after a break.
 * A move says which position it is for, so the server makes it once or says why not.
 * Any other command lapses in a long break, since it could undo a later choice.
 */

import { byId } from "./dom.js";

/**
 * These types are those of `web/core/pages.py`.
 * @typedef {Record<string, string>} Regions
 * @typedef {{regions: Regions, kind?: string, say?: string}} Beat
 * @typedef {{seat: number, text: string, say: string}} Reaction
 * @typedef {object} Update
 * @property {Beat[]} [beats]
 * @property {Regions} [at_once]
 * @property {Reaction[]} [reactions]
 * @property {string} address
 * @property {number} [answers]
 * @property {string} [refusal]
 * @property {number} now
 * @property {string} version
 */

// These are the codes of `Closing` in `web/core/sockets.py`.
const NO_ACCESS = 4403;
const TOO_MANY = 4429;

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
const QUIET_MS = 20000;
const PATIENCE_MS = 6000;
const LAPSE_MS = 15000;
const MAX_UNANSWERED = 10;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {command: string, lapsesAt: number}>} */
  #unanswered = new Map();
  #lastNumber = 0;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #isAwaitingAnswer = false;
  #isUp = false;

  /**
   * @param {(update: Update) => void} onUpdate
   * @param {() => void} onConnected
   */
  constructor(onUpdate, onConnected) {
    this.onUpdate = onUpdate;
    this.onConnected = onConnected;
    // A phone that has slept may not know yet that its socket is dead.
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.#breakOff("offline"));
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    this.#connect();
  }

  get isUp() {
    return this.#isUp;
  }

  /**
   * Sends a command now, or as soon as possible, and returns its number.
   * @param {string} command
   * @param {boolean} isMove
   */
  send(command, isMove = false) {
    const lapsesAt = isMove ? Infinity : Date.now() + LAPSE_MS;
    this.#lastNumber += 1;
    this.#unanswered.set(this.#lastNumber, { command, lapsesAt });
    if (this.#isUp) {
      this.#transmit(this.#lastNumber, command);
    }
    return this.#lastNumber;
  }

  /** Whether so many commands wait that further taps should be ignored. */
  get isBackedUp() {
    return this.#unanswered.size >= MAX_UNANSWERED;
  }

  /** Finds out now whether the socket works, and mends it if it does not. */
  check() {
    if (this.#isUp) {
      this.#socket?.send("{}");
      this.#expectAnswer();
    } else if (!this.#socket) {
      this.#connect();
    }
  }

  #connect() {
    const address = new URL(location.href);
    address.protocol = location.protocol.replace("http", "ws");
    address.hash = "";
    const socket = new WebSocket(address);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code === NO_ACCESS) {
        document.body.replaceChildren();
        location.reload(); // The page that comes instead says why.
      } else {
        this.#breakOff(event.code === TOO_MANY ? "crowded" : "offline");
      }
    };
    this.#socket = socket;
    this.#expectAnswer();
  }

  /** @param {Update} update */
  #receive(update) {
    this.#isAwaitingAnswer = false;
    this.#setTimer(() => this.check(), QUIET_MS);
    for (const number of this.#unanswered.keys()) {
      if (number <= (update.answers ?? 0)) {
        this.#unanswered.delete(number);
      }
    }

    if (!this.#isUp) {
      this.#isUp = true;
      this.#retryMs = FIRST_RETRY_MS;
      showTrouble(null);
      for (const [number, { command, lapsesAt }] of this.#unanswered) {
        if (Date.now() < lapsesAt) {
          this.#transmit(number, command);
        }
      }
      this.onConnected();
    }
    this.onUpdate(update);
  }

  /**
   * @param {number} number
   * @param {string} command
   */
  #transmit(number, command) {
    this.#socket?.send(`{"number":${number},"command":${command}}`);
    this.#expectAnswer();
  }

  #expectAnswer() {
    if (!this.#isAwaitingAnswer) {
      this.#isAwaitingAnswer = true;
      this.#setTimer(() => this.#breakOff("offline"), PATIENCE_MS);
    }
  }

  /** @param {string} trouble */
  #breakOff(trouble) {
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isUp = false;
    this.#isAwaitingAnswer = false;
    showTrouble(trouble);

    // The random part keeps all pages from coming back at once after a restart.
    this.#setTimer(() => this.#connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  /**
   * @param {() => void} action
   * @param {number} delayMs
   */
  #setTimer(action, delayMs) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }
}

/** @param {string | null} trouble The id of the notice to show, if any. */
function showTrouble(trouble) {
  for (const id of ["offline", "crowded"]) {
    byId(id).hidden = id !== trouble;
  }
  document.body.toggleAttribute("data-live", trouble === null);
}
