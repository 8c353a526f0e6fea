/** The small steps that motions are made of. Times are in milliseconds. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";

/** @type {Set<Animation>} */
const running = new Set();
let speed = 1;

/** @param {number} factor */
export function setSpeed(factor) {
  speed = factor;
}

export function finishAll() {
  for (const animation of running) {
    animation.finish();
  }
}

/**
 * Animates an element, unless the reader has asked for reduced motion.
 * @param {Element | null} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {{delay?: number, easing?: string, fill?: FillMode}} options
 * @returns {Promise<void>} This is settled when the animation is over.
 */
export function animate(element, keyframes, duration, options = {}) {
  if (!element || reducedMotion.matches) {
    return Promise.resolve();
  }
  const animation = element.animate(keyframes, {
    easing: EASE_OUT,
    fill: "backwards",
    ...options,
    duration: duration / speed,
    delay: (options.delay ?? 0) / speed,
  });
  running.add(animation);
  const forget = () => {
    running.delete(animation);
  };
  return animation.finished.then(forget, forget);
}

/**
 * Waits, so that something can be read. Reduced motion does not shorten this.
 * @param {number} duration
 * @returns {Promise<void>}
 */
export function rest(duration) {
  return new Promise((resolve) => setTimeout(resolve, duration / speed));
}

/**
 * Returns the value of `translate` that puts an element's centre on that of a box.
 * @param {Element} element
 * @param {DOMRect} box
 */
export function shiftTo(element, box) {
  const own = element.getBoundingClientRect();
  const x = box.left + box.width / 2 - (own.left + own.width / 2);
  const y = box.top + box.height / 2 - (own.top + own.height / 2);
  return `${x}px ${y}px`;
}

/**
 * Counts an element's number from its `data-from` to its `data-to`.
 * @param {HTMLElement} element
 * @param {number} duration
 * @param {number} delay
 */
export async function countUp(element, duration, delay) {
  // The style sheet shows `--count` in place of the text while the class is set.
  element.classList.add("counting");
  const keyframes = [
    { "--count": element.dataset.from },
    { "--count": element.dataset.to },
  ];
  await animate(element, keyframes, duration, { delay, easing: "ease-out" });
  element.classList.remove("counting");
}

/**
 * Throws doubloons out from the centre of a box.
 * @param {DOMRect} box
 * @param {number} count
 * @param {number} reach The greatest distance that they fly, in pixels.
 */
export function throwCoins(box, count, reach) {
  for (let number = 0; number < count; number += 1) {
    const coin = document.createElement("span");
    coin.className = "coin";
    coin.style.left = `${box.left + box.width / 2}px`;
    coin.style.top = `${box.top + box.height / 2}px`;
    document.body.append(coin);

    const angle = (2 * Math.PI * number) / count;
    const distance = reach * (0.55 + 0.45 * Math.random());
    const x = Math.cos(angle) * distance;
    const y = Math.sin(angle) * distance;
    const flight = [
      { translate: "0 0", scale: 0.3, easing: EASE_OUT },
      {
        translate: `${x}px ${y}px`,
        scale: 1,
        opacity: 1,
        offset: 0.6,
        easing: "ease-in",
      },
      { translate: `${x * 1.15}px ${y + reach / 2}px`, rotate: "200deg", opacity: 0 },
    ];
    animate(coin, flight, 1200, { easing: "linear" }).then(() => coin.remove());
  }
}
