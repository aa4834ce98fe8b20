// The chart of each power's centres over time.

const CHART = {left: 19, right: 0, top: 8, bottom: 18};
const LABEL_SIZE = 13;

function shape(tag, attributes, text = '') {
  const node = document.createElementNS(find('#chart').namespaceURI, tag);
  Object.entries(attributes).forEach(([key, value]) => node.setAttribute(key, value));
  node.textContent = text;
  return node;
}

function drawChart() {
  const chart = find('#chart');
  const {width, height} = chart.getBoundingClientRect();
  const largest = Math.max(...game.phases.map(phase => Math.max(...phase.centers)));
  const most = Math.max(largest, Math.min(game.victory, 3 * Math.ceil((largest + 1) / 3)));
  const x = phase => CHART.left + (width - CHART.left - CHART.right) * phase / Math.max(1, lastPhase());
  const y = count => height - CHART.bottom - (height - CHART.top - CHART.bottom) * count / most;
  const ends = lineEnds(y);
  const columns = Math.max(...ends.map(end => end.column));
  const spacing = Math.min(LABEL_SIZE, 0.4 * width / Math.max(1, columns));
  CHART.right = LABEL_SIZE + 2 + columns * spacing;
  const parts = [];
  for (const count of new Set([0, 1, 2, 3].map(third => Math.round(Math.min(most, game.victory) * third / 3)))) {
    const goal = count === game.victory;
    parts.push(shape('path', {d: `M${x(0)},${y(count)}H${width - CHART.right}`, stroke: goal ? '#6b6558' : '#e6e0d0', 'stroke-dasharray': goal ? '3 3' : 'none'}));
    parts.push(shape('text', {x: x(0) - 5, y: y(count) + 3, 'text-anchor': 'end'}, count));
  }
  const years = game.phases[lastPhase()].year - game.phases[0].year + 1;
  const every = [1, 2, 5, 10, 20, 50, 100].find(gap => gap * (x(lastPhase()) - x(0)) / years > 44) ?? 1000;
  game.phases.forEach(({year}, phase) => {
    if (year !== game.phases[phase - 1]?.year && (years <= every ? phase === 0 : year % every === 0)) {
      parts.push(shape('text', {x: x(phase), y: height - 3, 'text-anchor': 'middle'}, year));
    }
  });
  parts.push(shape('path', {d: `M${x(view.phase)},${CHART.top}V${y(0)}`, stroke: '#26231e'}));
  game.powers.forEach(({color}, power) => {
    const opacity = inFocus(power) ? 1 : 0.15;
    // Equal counts are common, so each line is shifted a hair to keep all in sight.
    const shift = 4 * (power / game.powers.length - 0.5);
    const points = game.phases.map(({centers}, phase) => `${x(phase)},${y(centers[power]) + shift}`).join(' ');
    const line = {points, fill: 'none', 'stroke-linejoin': 'round'};
    parts.push(shape('polyline', {...line, stroke: '#26231e', 'stroke-width': 2.8, opacity: 0.4 * opacity}));
    parts.push(shape('polyline', {...line, stroke: color, 'stroke-width': 1.9, opacity, 'data-power': power}));
  });
  chart.replaceChildren(...parts, ...lineLabels(ends, x(lastPhase()), spacing));
}

/**
 * Where each power's line ends. Its letters stand at that very height, so those that would collide stand side by side,
 * each in the first column that has room.
 */
function lineEnds(y) {
  const ends = [];
  for (const power of everyPower()) {
    const height = y(game.phases[lastPhase()].centers[power]);
    const taken = ends.filter(end => Math.abs(end.height - height) < LABEL_SIZE - 1).map(end => end.column);
    ends.push({power, height, column: everyPower().find(column => !taken.includes(column))});
  }
  return ends;
}

function lineLabels(ends, left, spacing) {
  const middle = end => left + LABEL_SIZE / 2 + 1 + end.column * spacing;
  const opacity = end => inFocus(end.power) ? 1 : 0.15;
  const tails = ends.map(end =>
    shape('path', {d: `M${left},${end.height}H${middle(end)}`, stroke: game.powers[end.power].color, 'stroke-width': 1.9, opacity: opacity(end)}));
  return [...tails, ...ends.map(end => {
    const {color, ink, letters} = game.powers[end.power];
    const label = shape('g', {opacity: opacity(end), 'data-label': end.power});
    label.append(shape('circle', {cx: middle(end), cy: end.height, r: LABEL_SIZE / 2, fill: color, stroke: '#0006'}),
      shape('text', {x: middle(end), y: end.height + 3, 'text-anchor': 'middle', style: `fill:${ink};font:bold 8.5px Arial,sans-serif`}, letters));
    return label;
  })];
}

function dragOnChart(event) {
  const {left, width} = find('#chart').getBoundingClientRect();
  const share = (event.clientX - left - CHART.left) / (width - CHART.left - CHART.right);
  if (event.buttons === 1) show({phase: Math.round(share * lastPhase())});
}

