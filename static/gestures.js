// Taps and swipes on the picture. Pinching, vertical swipes and swipes from an edge stay the browser's.

const SLOP = 12;
const SWIPE = 48;
const EDGE = 24;
const DOUBLE_TAP = 280;
const HOLD = 700;

/**
 * @param {HTMLElement} surface
 * @param {() => boolean} eager Whether taps count at once, and so are never double.
 * @param {(gesture: string, x: number, y: number) => unknown} report
 */
export function watchGestures(surface, eager, report) {
  /** @type {Map<number, PointerEvent>} Where each finger came down. */
  const fingers = new Map();
  let most = 0;
  let strayed = false;
  let spent = false;
  let holdTimer = 0;
  let tapTimer = 0;

  /** @param {PointerEvent} start */
  function onTap({ clientX, clientY }) {
    if (eager()) return report("tap", clientX, clientY);
    const second = tapTimer;
    clearTimeout(tapTimer);
    tapTimer = 0;
    if (second) return report("double tap", clientX, clientY);
    tapTimer = setTimeout(() => {
      tapTimer = 0;
      report("tap", clientX, clientY);
    }, DOUBLE_TAP);
  }

  /** @param {PointerEvent} start @param {PointerEvent} end */
  function onStroke(start, end) {
    const across = end.clientX - start.clientX;
    const down = end.clientY - start.clientY;
    const fromEdge = start.clientX < EDGE || start.clientX > innerWidth - EDGE;
    if (!fromEdge && Math.abs(across) > Math.max(SWIPE, 2 * Math.abs(down))) {
      report(across < 0 ? "swipe left" : "swipe right", 0, 0);
    }
  }

  surface.onpointerdown = (event) => {
    if (event.button) return;
    if (event.isPrimary) {
      fingers.clear();
      most = 0;
      strayed = false;
      spent = false;
    }
    most = fingers.set(event.pointerId, event).size;
    clearTimeout(holdTimer);
    if (most > 1 || event.pointerType === "mouse") return;
    holdTimer = setTimeout(() => {
      spent = true;
      report("hold", 0, 0);
    }, HOLD);
  };

  surface.onpointermove = ({ pointerId, clientX, clientY }) => {
    const start = fingers.get(pointerId);
    strayed ||= !!start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP;
    if (strayed) clearTimeout(holdTimer);
  };

  surface.onpointerup = (event) => {
    const start = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    clearTimeout(holdTimer);
    if (!start || fingers.size || spent) return;
    if (most === 2 && !strayed) report("two-finger tap", 0, 0);
    else if (most === 1 && !strayed) onTap(start);
    else if (most === 1 && event.pointerType !== "mouse") onStroke(start, event);
  };

  surface.onpointercancel = () => {
    spent = true;
    clearTimeout(holdTimer);
  };
}
