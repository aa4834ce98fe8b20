// Steps through the game: the controls, the map, the standings and the chart. See panels.js for the rest.

const SECONDS_A_PHASE = 1.6;
const CHART = {left: 19, right: 24, top: 8, bottom: 16};

let game;
let playing = null;
const view = {phase: 0, tab: 'orders', power: null, pair: null, arrows: true, zoom: false};
const find = selector => document.querySelector(selector);
const findAll = selector => [...document.querySelectorAll(selector)];
const lastPhase = () => game.phases.length - 1;

/** A long game is packed: its JSON is a string, of gzip in Base64. */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), letter => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

function show(change) {
  const before = {...view};
  Object.assign(view, change);
  view.phase = Math.max(0, Math.min(lastPhase(), view.phase));
  drawControls();
  drawMap();
  drawStandings();
  drawChart();
  drawPanel(before);
  remember();
}

function drawControls() {
  const {title} = game.phases[view.phase];
  find('#phase').textContent = title;
  find('#slider').value = view.phase;
  find('#slider').setAttribute('aria-valuetext', title);
  find('#back').disabled = view.phase === 0;
  find('#next').disabled = view.phase === lastPhase();
  find('#arrows').setAttribute('aria-pressed', view.arrows);
  find('#zoom').setAttribute('aria-pressed', view.zoom);
}

function drawMap() {
  const map = find('#map');
  const {owners, pieces, title} = game.phases[view.phase];
  // These two layers are markup, written and escaped by the library that drew the map.
  find('#map .owners').innerHTML = game.owners[owners];
  find('#map .pieces').innerHTML = pieces;
  find('#map > svg').setAttribute('aria-label', title);
  map.classList.toggle('plain', !view.arrows);
  if (map.classList.contains('zoomed') !== view.zoom) {
    map.classList.toggle('zoomed');
    map.scrollTo((map.scrollWidth - map.clientWidth) * 0.45, (map.scrollHeight - map.clientHeight) * 0.65);
  }
  spotlight();
}

/** Fades all orders but the one given in a province, or else all but those of the power in focus. */
function spotlight(province) {
  const own = game.phases[view.phase].orders.filter(order => inFocus(order.power)).map(order => order.at);
  for (const arrow of findAll('#map [data-order]')) {
    arrow.classList.toggle('dim', !(province ? [province] : own).includes(arrow.dataset.order));
  }
}

function drawStandings() {
  const {centers} = game.phases[view.phase];
  const earlier = game.phases[Math.max(0, view.phase - 1)].centers;
  findAll('#powers button').forEach((row, power) => {
    const change = centers[power] - earlier[power];
    row.setAttribute('aria-pressed', view.power === power);
    row.classList.toggle('out', !game.phases[view.phase].alive[power]);
    row.querySelector('b').textContent = centers[power];
    row.querySelector('.change').textContent = change > 0 ? `+${change}` : change < 0 ? `−${-change}` : '';
  });
}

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
  chart.replaceChildren(...parts, ...lineLabels(x(lastPhase()), y));
}

/** Each power's letters at the end of its line, stacked where they would collide. */
function lineLabels(left, y) {
  const {centers} = game.phases[lastPhase()];
  const ranked = everyPower().sort((a, b) => centers[a] - centers[b]);
  const room = Math.min(14, (y(0) - CHART.top) / ranked.length);
  let below = Infinity;
  return ranked.map((power, rank) => {
    const {color, ink, letters} = game.powers[power];
    below = Math.max(Math.min(y(centers[power]), below - room), CHART.top + room * (ranked.length - 1 - rank));
    const label = shape('g', {opacity: inFocus(power) ? 1 : 0.15});
    label.append(shape('path', {d: `M${left},${y(centers[power])}L${left + 9},${below}`, stroke: color}),
      shape('circle', {cx: left + 15, cy: below, r: 7, fill: color, stroke: '#0006'}),
      shape('text', {x: left + 15, y: below + 3, 'text-anchor': 'middle', style: `fill:${ink};font:bold 8.5px Arial,sans-serif`}, letters));
    return label;
  });
}

function drawPanel(before) {
  const panel = find('#panel');
  const breaches = game.promises.filter(promise => promise.phase === view.phase && !promise.kept).length;
  find('[data-tab=messages] small').textContent = game.messages.filter(message => message.phase === view.phase).length || '';
  find('[data-tab=promises] small').replaceChildren(breaches ? element('b.bad', {}, `✗ ${breaches}`) : '');
  findAll('#tabs button').forEach(tab => tab.setAttribute('aria-selected', tab.dataset.tab === view.tab));
  panel.replaceChildren(element('div', {}, panels[view.tab]()));
  if (view.tab === 'messages' && view.pair) panel.scrollTop = panel.scrollHeight;
  else if (view.tab !== before.tab || view.pair !== before.pair || view.power !== before.power) panel.scrollTop = 0;
}

/** The address names the view, for links and reloads. A live page at its newest phase names none, so that it moves on. */
function remember() {
  const phase = game.refresh && view.phase === lastPhase() ? '' : game.phases[view.phase].name;
  const address = [phase, view.tab, view.power ?? '', view.pair?.join('-') ?? ''].join('/').replace(/\/+$/, '');
  clearTimeout(remember.timer);
  // Browsers limit how often the address may change, and a slider moves faster than that.
  remember.timer = setTimeout(() => history.replaceState(null, '', `#${address}`), 150);
}

function recall() {
  const [name, tab, power, pair] = location.hash.slice(1).split('/');
  const phase = game.phases.findIndex(found => found.name === name);
  const powers = text => (text ?? '').split('-').filter(Boolean).map(Number).filter(number => game.powers[number]);
  show({
    phase: phase >= 0 ? phase : game.refresh ? lastPhase() : 0,
    tab: Object.hasOwn(panels, tab) ? tab : 'orders',
    power: powers(power)[0] ?? null,
    pair: powers(pair).length === 2 ? powers(pair) : null,
  });
}

function togglePlay() {
  if (playing) {
    clearInterval(playing);
    playing = null;
  } else {
    show({phase: view.phase === lastPhase() ? 0 : view.phase});
    playing = setInterval(() => view.phase === lastPhase() ? togglePlay() : step(1), 1000 * SECONDS_A_PHASE);
  }
  find('#play').textContent = playing ? 'Pause' : 'Play';
  find('#play').setAttribute('aria-pressed', Boolean(playing));
}

const step = phases => show({phase: view.phase + phases});

function stepYear(years) {
  const year = game.phases[view.phase].year + years;
  const phase = game.phases.findIndex(found => found.year >= year);
  show({phase: phase < 0 ? lastPhase() : phase});
}

const keys = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  PageUp: () => stepYear(-1),
  PageDown: () => stepYear(1),
  Home: () => show({phase: 0}),
  End: () => show({phase: lastPhase()}),
  Escape: () => show({power: null, pair: null}),
  ' ': togglePlay,
  o: () => show({arrows: !view.arrows}),
  z: () => show({zoom: !view.zoom}),
  ...Object.fromEntries(Object.keys(panels).map((tab, index) => [index + 1, () => show({tab})])),
};

function listen() {
  onkeydown = event => {
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (Object.hasOwn(keys, event.key) && !pressesButton && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      keys[event.key]();
    }
  };
  onhashchange = recall;
  onresize = drawChart;
  find('#back').onclick = keys.ArrowLeft;
  find('#next').onclick = keys.ArrowRight;
  find('#play').onclick = togglePlay;
  find('#arrows').onclick = keys.o;
  find('#zoom').onclick = keys.z;
  find('#slider').oninput = event => show({phase: Number(event.target.value)});
  findAll('#tabs button').forEach(tab => tab.onclick = () => show({tab: tab.dataset.tab}));
  find('#chart').onpointerdown = find('#chart').onpointermove = event => {
    const {left, width} = find('#chart').getBoundingClientRect();
    const share = (event.clientX - left - CHART.left) / (width - CHART.left - CHART.right);
    if (event.buttons === 1) show({phase: Math.round(share * lastPhase())});
  };
}

/** A live page reloads itself, but waits while its reader is busy with it. */
function keepCurrent() {
  let timer;
  const wait = seconds => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      sessionStorage.setItem(location.pathname, JSON.stringify({
        arrows: view.arrows, zoom: view.zoom, scrolled: ['#map', '#panel', 'html'].map(name => [name, find(name).scrollLeft, find(name).scrollTop]),
      }));
      if (playing) wait(seconds);
      else location.reload();
    }, 1000 * seconds);
  };
  const {arrows = true, zoom = false, scrolled = []} = JSON.parse(sessionStorage.getItem(location.pathname) ?? '{}');
  show({arrows, zoom});
  scrolled.forEach(([name, left, top]) => find(name).scrollTo(left, top));
  ['pointerdown', 'keydown', 'wheel', 'input'].forEach(kind => addEventListener(kind, () => wait(Math.max(3, game.refresh))));
  wait(game.refresh);
}

function start(data) {
  game = data;
  game.messages.forEach(message => message.promises = []);
  game.promises.forEach(promise => game.messages[promise.message].promises.push(promise));
  const {width, height} = find('#map > svg').viewBox.baseVal;
  document.body.style.setProperty('--aspect', width / height);
  find('#slider').max = lastPhase();
  find('#powers').append(...game.powers.map(({name, player}, power) =>
    element('button', {title: `Show only ${name}${player ? `, played by ${player}` : ''}`, onclick: () => show({power: view.power === power ? null : power})},
      named(power), element('small', {}, player.split(':')[0]), element('b', {}), element('small.change', {}))));
  listen();
  recall();
  if (game.refresh) keepCurrent();
}

const stored = JSON.parse(find('#game').textContent);
if (typeof stored === 'string') unpack(stored).then(start);
else start(stored);
