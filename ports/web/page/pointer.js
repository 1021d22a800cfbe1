// The mouse, a pen or the first finger.
const DOUBLE_CLICK_MS = 500;
const RESTING_PIXELS = 16;
const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;

export function listenToPointer(glass, tell, field) {
  let holder = null;
  let start = null; // Of the holder, until it has moved away from there.
  let lastPress = -Infinity;
  const place = (event) => [Math.round(event.clientX), Math.round(event.clientY)];
  const isTouch = (event) => event.pointerType === "touch";

  glass.addEventListener("pointerdown", (event) => {
    // A second finger takes over from a resting palm, but not from a drag.
    if (event.button !== 0 || (holder !== null && !start)) return;
    if (holder !== null) tell("losePointer");
    start = place(event);
    holder = event.pointerId;
    glass.setPointerCapture(holder);
    field.leave(isTouch(event));
    const isSecond = event.timeStamp - lastPress < DOUBLE_CLICK_MS;
    lastPress = isSecond ? -Infinity : event.timeStamp;
    tell("press", true, ...place(event), isSecond ? 2 : 1, isTouch(event));
  });
  glass.addEventListener("pointermove", (event) => {
    if (holder !== null && holder !== event.pointerId) return;
    const [x, y] = place(event);
    if (start && Math.hypot(x - start[0], y - start[1]) > RESTING_PIXELS) start = null;
    tell("move", x, y);
  });
  glass.addEventListener("pointerup", (event) => {
    if (holder !== event.pointerId) return;
    holder = null;
    tell("press", false, ...place(event), 1, isTouch(event));
  });
  const lose = () => {
    holder = null;
    tell("losePointer");
  };
  glass.addEventListener("pointercancel", (event) => holder === event.pointerId && lose());
  addEventListener("blur", lose);

  glass.addEventListener("wheel", (event) => {
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_A_NOTCH : LINES_A_NOTCH;
    tell("turnWheel", event.deltaX / notch, event.deltaY / notch, event.ctrlKey);
  });
  // Neither may take the focus from the text field, nor open a menu under a resting finger.
  for (const type of ["mousedown", "contextmenu"])
    glass.addEventListener(type, (event) => event.preventDefault());
}
