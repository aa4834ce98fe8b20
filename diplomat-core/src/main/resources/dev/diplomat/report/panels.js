// The four panels beside the map. Each turns the game and the view into a list of nodes.
// Words from a game file reach the page only through element(), as text nodes.

function element(name, attributes, ...children) {
  const [tag, ...classes] = name.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith('on')) node[key] = value;
    else if (key === 'style') Object.entries(value).forEach(([k, v]) => node.style.setProperty(k, v));
    else node.setAttribute(key, value);
  }
  for (const child of children.flat(2)) {
    if (child || child === 0) node.append(child);
  }
  return node;
}

const everyPower = () => game.powers.map((_, power) => power);
const nameOf = power => game.powers[power].name;
const namesOf = powers => powers.map(nameOf).join(', ');
const inFocus = (...powers) => view.power === null || powers.includes(view.power);
const notice = text => element('p.notice', {}, text);
const card = (title, ...body) => element('section.card', {}, title && element('h3', {}, title), ...body);
const lines = items => element('ul.lines', {}, items.map(item => element('li', {}, item)));
const named = power => element('span.power', {}, badge(power), nameOf(power));

function badge(power) {
  const {name, letters, color, ink} = game.powers[power];
  return element('span.badge', {title: name, style: {background: color, color: ink}}, letters);
}

const focusNotice = () => view.power !== null &&
  element('div.focus', {}, `Only what concerns ${nameOf(view.power)}`, element('button.link', {onclick: () => focusOn(null)}, 'Show all'));

/** A table with a row and a column for each power. */
function grid(caption, cell) {
  const row = from => everyPower().map(to => from === to ? element('td.self', {}) : cell(from, to));
  return card(null, element('table.grid', {},
    element('caption.faint', {}, caption),
    element('tr', {}, element('th', {}), everyPower().map(to => element('th', {scope: 'col'}, badge(to)))),
    everyPower().map(from => element('tr', {}, element('th', {scope: 'row'}, badge(from)), row(from)))));
}

function ordersPanel() {
  const {orders, news} = game.phases[view.phase];
  const mark = order => order.planned || order.ungiven ? element('span', {})
    : order.failed ? element('span.bad', {title: 'failed'}, '✗') : element('span.good', {title: 'succeeded'}, '✓');
  const row = order => element(order.ungiven ? 'li.order.ungiven' : order.failed ? 'li.order.failed' : 'li.order',
    {onmouseenter: () => spotlight(order.at), onmouseleave: () => spotlight()},
    mark(order), element('b', {}, order.order), element('span', {}, order.outcome));
  const cards = everyPower().filter(power => inFocus(power)).map(power => {
    const own = orders.filter(order => order.power === power);
    return own.length > 0 && card(named(power), element('ul', {}, own.map(row)));
  }).filter(Boolean);
  return [news.length > 0 && card('In brief', lines(news)), cards.length ? cards : notice('No orders in this phase.')];
}

const passes = (message, a, b) => message.from === a && message.to.includes(b);
const between = (message, a, b) => passes(message, a, b) || passes(message, b, a);
const binds = (promise, a, b) => promise.by === a && promise.to === b;
const stamp = kept => kept ? element('span.stamp.good', {}, '✓ kept') : element('span.stamp.bad', {}, '✗ broken');

const titleOf = phase => game.phases[phase].title;

/** Each party's part in each deal that a phase put to the test. */
function promisesIn(phase) {
  return game.phases[phase].promises ??= game.deals.flatMap(deal => deal.sides.flatMap((side, index) => {
    const other = deal.sides[1 - index];
    const kept = side.kept.includes(phase);
    return kept || side.broken === phase
      ? {by: side.power, to: other.power, term: deal.term, kept, how: !kept && side.how, mutual: kept && other.kept.includes(phase)} : [];
  }));
}

/** Why an accepted suggestion is neither kept nor broken, by how its deal ended: a stamp, and the words after it. */
const untested = {
  open: () => ['open', 'no orders have put it to the test so far'],
  over: () => ['not tested', 'no orders could keep or break it'],
  calledOff: end => ['called off', `by ${nameOf(end.by)} in ${titleOf(end.phase)}`],
  cancels: () => ['called off', 'it ends a deal, and promises nothing'],
  weak: () => ['no deal', 'the yes was only a weak one'],
  late: () => ['no deal', 'the yes came too late'],
  refused: () => ['no deal', 'the yes came after a no'],
};

/** What became of a deal: for each party its breach, or else how long it kept its word. */
function verdicts(deal) {
  const tested = deal.sides.filter(side => side.broken !== undefined || side.kept.length > 0).map(({power, kept, broken, how}) => {
    const phase = broken ?? kept.at(-1);
    return element('button.verdict', {onclick: () => visit({phase, tab: 'promises'})}, stamp(broken === undefined),
      `by ${nameOf(power)} ${broken === undefined && kept.length > 1 ? 'through' : 'in'} ${titleOf(phase)}`, how && `, with ${how}`);
  });
  const how = deal.end?.how ?? 'open';
  if (how === 'merged' || (tested.length > 0 ? how !== 'calledOff' : deal.declared)) return tested;
  const [label, words] = untested[how](deal.end);
  return [...tested, element('div.verdict', {}, element('span.stamp.faint', {}, label), words)];
}

/** The formal bodies beside the words: what was sent, or what free text was read as. */
function formalOf({formal, free, text}) {
  const others = formal.filter(body => body !== text);
  return others.length > 0 && element('div.formal', {}, element('small', {}, free ? 'Read as' : 'Formally'), others.map(body => element('div', {}, body)));
}

/** One message. An answer quotes what it answers, unless that stands right above it. */
function bubble(message, left, above) {
  const answered = game.messages[message.answers];
  const audience = message.to.length === game.powers.length - 1 && message.to.length > 1 ? 'all' : namesOf(message.to);
  return element(message.from === left ? 'div.bubble' : 'div.bubble.reply',
    {style: {'--sender': game.powers[message.from].color}},
    element('small', {}, `${nameOf(message.from)} to ${audience} · message ${message.number}`),
    answered && answered !== above && element('blockquote', {}, answered.text),
    element('div.words', {}, element('p', {}, message.text), formalOf(message)),
    [...message.deals].map(verdicts));
}

function wholeConversation([a, b]) {
  const talk = [];
  let above;
  for (const message of game.messages.filter(m => m.phase <= view.phase && between(m, a, b))) {
    if (message.phase !== above?.phase) {
      talk.push(element('h4', {}, element('button', {onclick: () => visit({phase: message.phase})}, game.phases[message.phase].title)));
    }
    talk.push(bubble(message, a, above));
    above = message;
  }
  const back = () => element('button.link', {onclick: () => visit({pair: null})}, 'All pairs');
  return [
    card([named(a), 'and', named(b), back()],
      talk.length ? element('div.talk', {}, talk) : notice('They have not spoken yet.'),
      talk.length > 6 && back())];
}

function messagesPanel() {
  if (game.messages.length === 0) return [notice('There are no messages to show in this game.')];
  if (view.pair) return wholeConversation(view.pair);
  const now = game.phases[view.phase].messages;
  const breaches = promisesIn(view.phase).filter(promise => !promise.kept);
  const open = (a, b) => () => visit({pair: [Math.min(a, b), Math.max(a, b)], power: inFocus(a, b) ? view.power : null});
  const traffic = grid('Messages from row to column; ✗ a promise broken. Click for the whole conversation.', (from, to) =>
    element('td', {}, element('button', {onclick: open(from, to), 'aria-label': `${nameOf(from)} to ${nameOf(to)}`},
      now.filter(message => passes(message, from, to)).length || '',
      breaches.some(promise => binds(promise, from, to)) && element('b.bad', {}, ' ✗'))));
  const shared = now.filter(message => message.to.length !== 1 && inFocus(message.from, ...message.to));
  const pairs = everyPower().flatMap(a => everyPower().filter(b => a < b && inFocus(a, b)).map(b => {
    const talk = now.filter(message => message.to.length === 1 && between(message, a, b));
    return talk.length > 0 && card(
      [named(a), 'and', named(b), element('button.link', {onclick: open(a, b)}, 'From the start')],
      element('div.talk', {}, talk.map((message, index) => bubble(message, a, talk[index - 1]))));
  }));
  return [
    traffic,
    shared.length > 0 && card('To several powers', element('div.talk', {}, shared.map(m => bubble(m, m.from)))),
    pairs,
    !now.some(message => inFocus(message.from, ...message.to)) && notice('No messages in this phase.')];
}

function promisesPanel() {
  if (game.deals.length === 0) return [notice('No deal was made in this game.')];
  const now = promisesIn(view.phase).filter(promise => inFocus(promise.by, promise.to));
  // A deal that both parties kept takes one row.
  const parties = promise => promise.mutual ? element('b', {}, `${nameOf(promise.by)} and ${nameOf(promise.to)}`)
    : [element('b', {}, nameOf(promise.by)), ` to ${nameOf(promise.to)}`];
  const row = promise => !(promise.mutual && promise.by > promise.to) && element('li.promise', {},
    stamp(promise.kept), parties(promise), `: ${promise.term}`,
    promise.how && element('div.bad', {}, `Broken with ${promise.how}`));
  const list = (title, promises) => promises.length > 0 && card(title, element('ul', {}, promises.map(row)));
  const record = power => {
    const own = game.deals.flatMap(deal => deal.sides.filter(side => side.power === power));
    const kept = own.reduce((sum, side) => sum + side.kept.filter(phase => phase <= view.phase).length, 0);
    const broken = own.filter(side => side.broken <= view.phase).length;
    return kept + broken > 0 && [named(power), bar(kept / (kept + broken)), element('span', {}, `${Math.round(100 * kept / (kept + broken))}%`),
      element('small', {}, `${broken} broken`)];
  };
  const jump = (label, phase) => phase < Infinity && element('button.link', {onclick: () => visit({phase})}, label);
  const nextBreach = game.deals.filter(deal => inFocus(...deal.sides.map(side => side.power)))
    .flatMap(deal => deal.sides.map(side => side.broken)).reduce((next, phase) => phase > view.phase ? Math.min(next, phase) : next, Infinity);
  return [
    card(['Promises kept so far', jump('Next betrayal', nextBreach)], element('div.regard', {}, everyPower().map(record))),
    list('Broken', now.filter(promise => !promise.kept)),
    list('Kept', now.filter(promise => promise.kept)),
    now.length === 0 && notice('No promise was put to the test in this phase.')];
}

function bar(share) {
  return element('div.bar', {}, element('span', {style: {width: `${Math.round(100 * share)}%`}}));
}

/** A power's latest opinion of the others, since not every phase has one. */
function opinionOf(power) {
  for (let phase = view.phase; phase >= 0 && game.phases[view.phase].alive[power]; phase--) {
    const opinion = game.phases[phase].minds.find(mind => mind.power === power)?.opinion;
    if (opinion) return opinion;
  }
  return null;
}

function mindsPanel() {
  const opinions = everyPower().map(opinionOf);
  const standing = (opinion, other) => opinion.friends.includes(other) ? element('b.good', {}, 'friend')
    : opinion.enemies.includes(other) ? element('b.bad', {}, 'enemy') : element('span', {});
  const trustIn = (opinion, other) => opinion?.trust[other] ?? null;
  const overview = () => grid('The trust of each row in each column, out of 100; ♥ a friend, ✗ an enemy.', (from, to) => {
    const opinion = opinions[from];
    const trust = trustIn(opinion, to);
    return element('td', {style: {background: `rgba(86, 160, 205, ${0.7 * (trust ?? 0) ** 2})`}},
      trust !== null && Math.round(100 * trust),
      opinion?.friends.includes(to) && element('b.good', {title: 'friend'}, ' ♥'),
      opinion?.enemies.includes(to) && element('b.bad', {title: 'enemy'}, ' ✗'));
  });
  const trustBars = opinion => element('div.regard', {}, everyPower().filter(other => trustIn(opinion, other) !== null)
    .map(other => [named(other), bar(opinion.trust[other]), element('span', {}, Math.round(100 * opinion.trust[other])), standing(opinion, other)]));
  const side = (label, powers) => element('p', {}, element('span.faint', {}, `${label}: `), namesOf(powers) || 'none');
  const cards = everyPower().filter(power => inFocus(power)).map(power => {
    const opinion = opinions[power];
    const mind = game.phases[view.phase].minds.find(found => found.power === power);
    return (opinion || mind) && card([named(power), element('small', {}, mind?.personality)],
      opinion && [side('Friends', opinion.friends), side('Enemies', opinion.enemies)],
      opinion && view.power === power && [element('h4', {}, 'Trust'), trustBars(opinion)],
      mind?.notes.map(note => [element('h4', {}, note.title), lines(note.lines)]));
  }).filter(Boolean);
  if (cards.length === 0) return [notice('No player’s thoughts are on show in this phase.')];
  return [view.power === null && opinions.some(Boolean) && overview(), cards];
}

const panels = {orders: ordersPanel, messages: messagesPanel, promises: promisesPanel, minds: mindsPanel};
