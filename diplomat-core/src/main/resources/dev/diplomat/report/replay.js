// Steps through the game: the controls, the map, the standings and the address.

const SECONDS_A_PHASE = 1.6;

let game;
let playing = null;
const view = {phase: 0, tab: 'orders', power: null, pair: null, arrows: true};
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
  if (view.power !== null && view.power !== before.power) panTo(findAll('#map .orders > g:not(.dim)'));
  clearTimeout(remember.timer);
  // Browsers limit how often the address may change, and a slider moves faster than that.
  remember.timer = setTimeout(remember, 150);
}

/** As show, for a change that the browser's Back undoes. Steps from phase to phase are too many for that. */
function visit(change) {
  remember();
  show(change);
  if (address() !== location.hash) history.pushState(null, '', address());
}

function focusOn(power) {
  visit({power, pair: power === null || view.pair?.includes(power) ? view.pair : null});
}

function drawControls() {
  const {title} = game.phases[view.phase];
  find('#phase').textContent = title;
  find('#slider').value = view.phase;
  find('#slider').setAttribute('aria-valuetext', title);
  // A button that is really disabled swallows the keys while it has the focus.
  find('#back').setAttribute('aria-disabled', view.phase === 0);
  find('#next').setAttribute('aria-disabled', view.phase === lastPhase());
  find('#arrows').setAttribute('aria-pressed', view.arrows);
}

function drawMap() {
  const map = find('#map');
  const {owners, pieces, title} = game.phases[view.phase];
  // These two layers are markup, written and escaped by the library that drew the map.
  find('#map .owners').innerHTML = game.owners[owners];
  find('#map .pieces').innerHTML = pieces;
  find('#map > svg').setAttribute('aria-label', title);
  map.classList.toggle('plain', !view.arrows);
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

function drawPanel(before) {
  const panel = find('#panel');
  const breaches = promisesIn(view.phase).filter(promise => !promise.kept && inFocus(promise.by, promise.to)).length;
  find('[data-tab=messages] small').textContent = game.phases[view.phase].messages.filter(message => inFocus(message.from, ...message.to)).length || '';
  find('[data-tab=promises] small').replaceChildren(breaches ? element('b.bad', {}, `✗ ${breaches}`) : '');
  findAll('#tabs button').forEach(tab => tab.setAttribute('aria-selected', tab.dataset.tab === view.tab));
  panel.replaceChildren(element('div', {}, focusNotice(), panels[view.tab]()));
  if (view.tab === 'messages' && view.pair) panel.scrollTop = panel.scrollHeight;
  else if (view.tab !== before.tab || view.pair !== before.pair || view.power !== before.power) panel.scrollTop = 0;
}

/** The address names the view, for links and reloads. A live page at its newest phase names none, so that it moves on. */
function address() {
  const phase = game.refresh && view.phase === lastPhase() ? '' : game.phases[view.phase].name;
  return '#' + [phase, view.tab, view.power ?? '', view.pair?.join('-') ?? ''].join('/').replace(/\/+$/, '');
}

const remember = () => history.replaceState(null, '', address());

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
  Escape: () => visit({power: null, pair: null}),
  ' ': togglePlay,
  o: () => show({arrows: !view.arrows}),
  z: toggleZoom,
  '+': () => zoomBy(ZOOM_STEP),
  '-': () => zoomBy(1 / ZOOM_STEP),
  ...Object.fromEntries(Object.keys(panels).map((tab, index) => [index + 1, () => visit({tab})])),
};

function listen() {
  onkeydown = event => {
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (Object.hasOwn(keys, key) && !pressesButton && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      keys[key]();
    }
  };
  onpopstate = recall;
  new ResizeObserver(drawChart).observe(find('#chart'));
  find('#back').onclick = keys.ArrowLeft;
  find('#next').onclick = keys.ArrowRight;
  find('#play').onclick = togglePlay;
  find('#arrows').onclick = keys.o;
  find('#slider').oninput = event => show({phase: Number(event.target.value)});
  findAll('#tabs button').forEach(tab => tab.onclick = () => visit({tab: tab.dataset.tab}));
  find('#chart').onpointerdown = find('#chart').onpointermove = dragOnChart;
}

/** A live page reloads itself, but waits while its reader is busy with it. */
function keepCurrent() {
  let timer;
  const wait = seconds => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      sessionStorage.setItem(location.pathname, JSON.stringify({
        arrows: view.arrows, scale: mapScale, scrolled: ['#map', '#panel', 'aside', 'html'].map(name => [name, find(name).scrollLeft, find(name).scrollTop]),
      }));
      if (playing) wait(seconds);
      else location.reload();
    }, 1000 * seconds);
  };
  const {arrows = true, scale = mapScale, scrolled = []} = JSON.parse(sessionStorage.getItem(location.pathname) ?? '{}');
  show({arrows});
  zoomTo(scale);
  scrolled.forEach(([name, left, top]) => find(name).scrollTo(left, top));
  ['pointerdown', 'keydown', 'wheel', 'input'].forEach(kind => addEventListener(kind, () => wait(Math.max(3, game.refresh))));
  wait(game.refresh);
}

function start(data) {
  game = data;
  game.phases.forEach(phase => phase.messages = []);
  for (const message of game.messages) {
    message.deals = new Set();
    game.phases[message.phase].messages.push(message);
  }
  game.deals.forEach(deal => deal.messages.forEach(place => game.messages[place].deals.add(deal)));
  const {width, height} = mapSize();
  document.body.style.setProperty('--aspect', width / height);
  find('#slider').max = lastPhase();
  find('#powers').append(...game.powers.map(({name, player}, power) =>
    element('button', {title: `Show only ${name}${player ? `, played by ${player}` : ''}`, onclick: () => focusOn(view.power === power ? null : power)},
      named(power), element('small', {}, player.split(':')[0]), element('b', {}), element('small.change', {}))));
  listen();
  recall();
  startZoom();
  if (game.refresh) keepCurrent();
}

const stored = JSON.parse(find('#game').textContent);
if (typeof stored === 'string') unpack(stored).then(start);
else start(stored);
