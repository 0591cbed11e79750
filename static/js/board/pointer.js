/** Turns mouse, touch and pen input into taps and drags. */

/** @import { Spot } from "./geometry.js" */

/**
 * @typedef {object} Gestures
 * @property {(point: string) => boolean} grab a press; says whether a piece can be dragged off
 * @property {(spot: Spot) => void} drag
 * @property {(point: string, spot: Spot | null) => void} drop null when the drag is called off
 * @property {(point: string) => void} release a grabbed piece was let go without a drag
 * @property {(point: string | null) => void} tap anything that grabbed no piece
 */

/** Pixels that a press may wander and still be a tap. */
const SLOP = 6;

/** @param {Event} event */
export function pointOf({ target }) {
  return (target instanceof HTMLElement && target.dataset.point) || null;
}

/**
 * @param {HTMLElement} surface
 * @param {HTMLElement} centre the centre point's element, which is one step wide
 * @param {Gestures} gestures
 * @returns {() => void} calls off a drag in progress
 */
export function listenToPointer(surface, centre, gestures) {
  let callOff = () => {};
  let grabbed = false;

  /** Measured afresh each time, since the page may have scrolled or turned. */
  const spotUnder = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width } = centre.getBoundingClientRect();
    return { x: (clientX - left) / width - 0.5, y: (clientY - top) / width - 0.5 };
  };

  /**
   * @param {PointerEvent} press
   * @param {string} point
   */
  function follow(press, point) {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let dragging = false;

    /** @param {() => void} conclude */
    const finish = (conclude) => {
      listening.abort();
      callOff = () => {};
      conclude();
    };
    callOff = () => finish(() => gestures.drop(point, null));

    /** @param {PointerEvent} event */
    const onMove = (event) => {
      if (event.pointerId !== press.pointerId) return;
      // A second mouse button arrives as a move, not as a press.
      if (event.buttons > 1) return callOff();
      dragging ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP;
      if (dragging) gestures.drag(spotUnder(event));
    };
    /** @param {PointerEvent} event */
    const onUp = (event) => {
      if (event.pointerId !== press.pointerId) return;
      finish(() => (dragging ? gestures.drop(point, spotUnder(event)) : gestures.release(point)));
    };
    window.addEventListener("pointermove", onMove, options);
    window.addEventListener("pointerup", onUp, options);
    window.addEventListener("keydown", ({ key }) => key === "Escape" && callOff(), options);
    for (const type of ["pointercancel", "pointerdown"]) {
      window.addEventListener(type, () => callOff(), options);
    }
    window.addEventListener("blur", () => callOff(), { signal: listening.signal });
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointOf(event);
    grabbed = point !== null && gestures.grab(point);
    if (point && grabbed) follow(event, point);
  });
  // Taps wait for the click, so that a swipe which scrolls the page moves nothing. Screen readers
  // send a click alone, with a detail of 0.
  surface.addEventListener("click", (event) => {
    if (!grabbed || event.detail === 0) gestures.tap(pointOf(event));
    grabbed = false;
  });
  surface.addEventListener("contextmenu", (event) => {
    if (grabbed) event.preventDefault();
  });
  return () => callOff();
}
