// Enlarges the map by buttons, keys, a pinch or the wheel with Ctrl, and moves it by dragging.

/** In pixels for each unit of the map. Below the first its names cannot be read. */
const SCALE = {tooSmall: 0.24, readable: 0.46, largest: 1.6};
const ZOOM_STEP = 1.4;

/** Null while the whole map is shown. */
let mapScale = null;

const mapSize = () => find('#map > svg').viewBox.baseVal;

function wholeScale() {
  const {width, height} = find('#map').getBoundingClientRect();
  return Math.min(width / mapSize().width, height / mapSize().height);
}

/** Sets the scale. The place under a point of the window, by default the map's middle, stays there. */
function zoomTo(scale, point) {
  const map = find('#map');
  const svg = find('#map > svg');
  const box = map.getBoundingClientRect();
  const {x, y} = point ?? {x: box.x + box.width / 2, y: box.y + box.height / 2};
  const place = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());
  mapScale = scale > wholeScale() * 1.02 ? Math.min(scale, SCALE.largest) : null;
  map.classList.toggle('zoomed', mapScale !== null);
  svg.style.width = mapScale ? `${mapScale * mapSize().width}px` : '';
  const moved = place.matrixTransform(svg.getScreenCTM());
  map.scrollBy(moved.x - x, moved.y - y);
  find('#zoom').setAttribute('aria-pressed', mapScale !== null);
}

const zoomBy = (factor, point) => zoomTo((mapScale ?? wholeScale()) * factor, point);
const toggleZoom = () => zoomTo(mapScale ? 0 : Math.max(SCALE.readable, 1.9 * wholeScale()));

/** Brings the middle of some parts of an enlarged map into view. */
function panTo(parts) {
  const boxes = parts.map(part => part.getBoundingClientRect()).filter(box => box.width > 0);
  if (!mapScale || boxes.length === 0) return;
  const map = find('#map').getBoundingClientRect();
  const middle = (start, size) => boxes.reduce((sum, box) => sum + box[start] + box[size] / 2, 0) / boxes.length - map[start] - map[size] / 2;
  find('#map').scrollBy(middle('x', 'width'), middle('y', 'height'));
}

function startZoom() {
  const map = find('#map');
  const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  let lastSpread;
  map.addEventListener('touchstart', ({touches}) => lastSpread = touches.length === 2 && spread(touches), {passive: true});
  map.addEventListener('touchmove', event => {
    const [a, b] = event.touches;
    if (!lastSpread || !b) return;
    if (event.cancelable) event.preventDefault();
    zoomBy(spread([a, b]) / lastSpread, {x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2});
    lastSpread = spread([a, b]);
  }, {passive: false});
  map.addEventListener('wheel', event => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), event);
  }, {passive: false});
  map.onpointermove = event => {
    if (event.pointerType === 'mouse' && event.buttons === 1) map.scrollBy(-event.movementX, -event.movementY);
  };
  find('#zoom').onclick = toggleZoom;
  find('#closer').onclick = () => zoomBy(ZOOM_STEP);
  find('#farther').onclick = () => zoomBy(1 / ZOOM_STEP);
  if (wholeScale() < SCALE.tooSmall) {
    zoomTo(SCALE.readable);
    panTo(findAll('#map .pieces > g:has(> title)'));
  }
}

