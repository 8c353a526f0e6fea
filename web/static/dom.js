/** Finding elements, and bringing a region in line with new HTML. */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement | null}
 */
export function find(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Returns the nearest element around an event's target that fits the selector.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function targetOf(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Gives a region new contents. Elements that stay are kept, and with them the
 * keyboard's focus, a finger that is on them, and any animation that they are in.
 * @param {HTMLElement} region
 * @param {string} html
 */
export function morph(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(region, template.content);
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function morphChildren(parent, model) {
  const spare = [...parent.childNodes];
  const wanted = [...model.childNodes].map((modelChild) => {
    const index = spare.findIndex((child) => isSameThing(child, modelChild));
    if (index < 0) {
      return modelChild;
    }
    const [child] = spare.splice(index, 1);
    morphNode(child, modelChild);
    return child;
  });
  for (const child of spare) {
    child.remove();
  }

  // An element that is moved loses its focus, so only the text between is ever moved.
  let next = parent.firstChild;
  for (const child of wanted) {
    while (child instanceof Element && next instanceof Text) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (child === next) {
      next = next.nextSibling;
    } else {
      parent.insertBefore(child, next);
    }
  }
}

/**
 * @param {Node} one
 * @param {Node} other
 */
function isSameThing(one, other) {
  if (one instanceof HTMLElement && other instanceof HTMLElement) {
    return one.tagName === other.tagName && one.dataset.key === other.dataset.key;
  }
  return one.nodeName === other.nodeName;
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function morphNode(node, model) {
  if (!(node instanceof Element && model instanceof Element)) {
    node.nodeValue = model.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    // The server sends no styles, and does not know which details are open.
    if (!model.hasAttribute(name) && name !== "style" && name !== "open") {
      node.removeAttribute(name);
    }
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) {
      node.setAttribute(name, value);
    }
  }
  morphChildren(node, model);
}
