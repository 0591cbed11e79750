/** Turns mouse, touch and pen input into taps and drags. */

/** @import { Spot } from "./geometry.js" */

/**
 * @typedef {object} Gestures
 * @property {(point: string) => boolean} grab a press; says whether a piece can be dragged off
 * @property {(point: string) => boolean} tug a drag that grabbed nothing; says whether that is heard
 * @property {(spot: Spot) => void} drag
 * @property {(point: string, spot: Spot | null) => void} drop null when the drag is called off
 * @property {(point: string) => void} release a grabbed piece was let go without a drag
 * @property {(point: string | null) => void} tap anything that grabbed no piece
 */

/** Pixels that a press may wander and still be a tap. */
const SLOP = 6;

/** @type {(press: PointerEvent, now: PointerEvent) => boolean} */
const hasWandered = (press, now) =>
  Math.hypot(now.clientX - press.clientX, now.clientY - press.clientY) > SLOP;

/** @type {(a: Spot, b: Spot) => number} */
const cross = (a, b) => a.x * b.y - a.y * b.x;

/** @param {Event} event */
export function pointOf({ target }) {
  return (target instanceof HTMLElement && target.dataset.point) || null;
}

/**
 * @param {HTMLElement} surface
 * @param {(spot: Spot) => HTMLElement} cellAt a point's element
 * @param {Gestures} gestures
 * @returns {() => void} calls off a drag in progress
 */
export function listenToPointer(surface, cellAt, gestures) {
  let callOff = () => {};
  let grabbed = false;

  /** A press that grabbed nothing, until it wanders. @type {{event: PointerEvent, point: string} | null} */
  let idlePress = null;

  /** @param {Spot} spot */
  function onScreen(spot) {
    const { left, top, width, height } = cellAt(spot).getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /**
   * In steps along the board's own axes. They are measured afresh each time, since the page may
   * have scrolled, and a host's CSS may turn, mirror or scale the board.
   * @param {PointerEvent} event
   */
  function spotUnder({ clientX, clientY }) {
    const centre = onScreen({ x: 0, y: 0 });
    const fromCentre = (/** @type {Spot} */ { x, y }) => ({ x: x - centre.x, y: y - centre.y });
    const across = fromCentre(onScreen({ x: 1, y: 0 }));
    const down = fromCentre(onScreen({ x: 0, y: 1 }));
    const pointer = fromCentre({ x: clientX, y: clientY });
    const area = cross(across, down);
    return { x: cross(pointer, down) / area, y: cross(across, pointer) / area };
  }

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
      dragging ||= hasWandered(press, event);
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
    idlePress = point && !grabbed ? { event, point } : null;
    if (point && grabbed) follow(event, point);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!idlePress || event.buttons !== 1 || !hasWandered(idlePress.event, event)) return;
    grabbed = gestures.tug(idlePress.point);
    idlePress = null;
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
