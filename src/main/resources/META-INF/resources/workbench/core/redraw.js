// Pages are functions of the state. Whatever changes it calls redraw.
let draw = () => {};
let due = false;

/** @param {() => void} drawEverything */
export function drawWith(drawEverything) {
  draw = drawEverything;
  redraw();
}

export function redraw() {
  if (!due) {
    due = true;
    queueMicrotask(() => {
      due = false;
      draw();
    });
  }
}
