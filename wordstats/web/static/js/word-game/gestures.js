// Reading taps and drags on a board. Positions are measured in tiles.

// A drag takes a tile only this near its centre, so a diagonal can pass between two others.
const REACH = 0.4;
// A quick swipe reports few positions, so the line between them is followed in steps.
const STRIDE = 0.15;
const CLICK_AFTER_POINTER_MS = 500;

/** Calls `onTap(place)`; or `onDragStart(place)`, `onDragTo(place)` and `onDragEnd(isDone)`. */
export function watchGestures(board, { onTap, onDragStart, onDragTo, onDragEnd }) {
  const { element } = board;
  let press = null;
  let releasedAt = -Infinity;

  function positionOf(event) {
    const box = element.getBoundingClientRect();
    const scale = board.size / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }

  function placeAt({ x, y }, reach = Infinity) {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < board.size;
    const isNear = Math.hypot(x - column - 0.5, y - row - 0.5) <= reach;
    return isInside && isNear ? row * board.size + column : null;
  }

  function pass(position) {
    const place = placeAt(position, REACH);
    if (place === null || place === press.place) return;
    if (!press.isDrag) onDragStart(press.place);
    Object.assign(press, { place, isDrag: true });
    onDragTo(place);
  }

  function release(event) {
    if (event.pointerId !== press?.id) return;
    const isDone = event.type === "pointerup";
    if (press.isDrag) onDragEnd(isDone);
    else if (isDone) onTap(press.place);
    press.face?.classList.remove("pressed");
    press = null;
    releasedAt = event.timeStamp;
  }

  element.addEventListener("pointerdown", (event) => {
    const position = positionOf(event);
    const place = placeAt(position);
    if (!event.isPrimary || event.button !== 0 || place === null) return;
    event.preventDefault(); // The focus stays in the word's field.
    element.setPointerCapture(event.pointerId);
    const face = event.target.closest(".tile");
    face?.classList.add("pressed");
    press = { id: event.pointerId, position, place, face, isDrag: false };
  });

  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    const [from, to] = [press.position, positionOf(event)];
    const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
    for (let stride = 1; stride <= strides; stride++) {
      const share = stride / strides;
      pass({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    press.position = to;
  });

  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  // A keyboard or a screen reader clicks a tile with no pointer.
  element.addEventListener("click", (event) => {
    const face = event.target.closest(".tile");
    const followsPointer = event.timeStamp - releasedAt < CLICK_AFTER_POINTER_MS;
    if (face && !followsPointer) onTap(Number(face.dataset.place));
  });
}
