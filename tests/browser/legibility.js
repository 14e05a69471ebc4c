// Draws each view in turn, and returns what is cut off or covered in it, as [view, fault] pairs.
(views) => {
  const SLACK = 1; // pixels
  const INK = 0.72; // the height of a capital, in ems
  const LONG_NAME_CUT = /^\p{Lu}\p{L}*(?<!ing)…$/u; // "Mug…", but not "Thinking…"
  const LONGEST_WORD = 12; // a longer one, such as a link, may be broken to fit
  // A list may scroll. An answer may not, since nothing shows that there is more of it.
  const ANSWERS = "#result, #show, .banner, .baize";
  const WIDE_TABLES = ".scroll, .paper"; // only these may scroll sideways
  const HOLDERS = "button, .button, .plate, .tag, .baize, header, nav a, td, th";
  const BADGES = ".card em, .backs .tag, .tile .tag, .plate, #talk";
  // These lie over the page on purpose. A card's tag shows initials when the name is too wide.
  const UNCHECKED = ".unseen, .toast, textarea, .laid small";

  const box = (left, top, right, bottom) => ({ left, top, right, bottom });
  const shared = (a, b) => box(Math.max(a.left, b.left), Math.max(a.top, b.top),
    Math.min(a.right, b.right), Math.min(a.bottom, b.bottom));
  const hasArea = (a) => Math.min(a.right - a.left, a.bottom - a.top) > SLACK;
  const meet = (a, b) => hasArea(shared(a, b));
  const pastSides = (a, room) => Math.max(room.left - a.left, a.right - room.right) > SLACK;
  const pastEnds = (a, room) => Math.max(room.top - a.top, a.bottom - room.bottom) > SLACK;
  const isShown = (e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const named = (e) => (e.id ? `#${e.id}` : [e.localName, ...e.classList].join("."));
  const quoted = (text) => `"${text.trim().slice(0, 30)}"`;

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(hasArea);
  }

  // A line's box is taller than its letters, by an amount that depends on the font.
  function inked(line, element) {
    const ink = INK * parseFloat(getComputedStyle(element).fontSize);
    const isSideways = element.closest(":is(.at-left, .at-right) > .turned");
    const [x, y] = isSideways ? [(line.width - ink) / 2, 0] : [0, (line.height - ink) / 2];
    return box(line.left + x, line.top + y, line.right - x, line.bottom - y);
  }

  // The stylesheet draws some things itself, and places them within their element.
  function drawnBy(element, part) {
    const style = getComputedStyle(element, part), { x, y } = element.getBoundingClientRect();
    if (style.content === "none" || style.display === "none" || style.position !== "absolute") return [];
    const length = (...names) => names.reduce((sum, name) => sum + parseFloat(style[name]), 0);
    const [left, top] = [x + length("left"), y + length("top")];
    return [box(left, top, left + length("width", "paddingLeft", "paddingRight"),
      top + length("height", "paddingTop", "paddingBottom"))];
  }

  // Returns the part of a line that is in view, and reports any part that cannot be read.
  function inView(line, element, report) {
    const holder = element.closest(".card") ? null : element.closest(HOLDERS);
    const isBadge = element.closest(BADGES) && !holder?.matches(BADGES);
    for (let e = element; e !== root; e = e.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(e);
      const clips = overflowX !== "visible" || overflowY !== "visible";
      if (display === "contents" || !(clips || (e === holder && !isBadge))) continue;
      const room = e.getBoundingClientRect();
      if (!pastSides(line, room) && !pastEnds(line, room)) continue;
      const scrolls = overflowY === "auto" && !e.matches(ANSWERS);
      if (!scrolls || (pastSides(line, room) && !e.matches(WIDE_TABLES))) report(`${clips ? "is cut off by" : "spills out of"} ${named(e)}`);
      if (clips && !hasArea((line = shared(line, room)))) return [];
    }
    if (pastSides(line, box(0, 0, innerWidth, 0))) report("runs off the page");
    return [line];
  }

  function texts(faults) {
    const found = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const element = node.parentElement;
      if (!node.data.trim() || element.closest(UNCHECKED) || !isShown(element)) continue;
      if (getComputedStyle(element.closest(".brand") ?? element).clipPath !== "none") continue;
      const report = (fault) => faults.add(`${quoted(node.data)} ${fault}`), lines = linesOf(node);
      if (LONG_NAME_CUT.test(node.data)) report("is shortened");
      for (const word of lines.length > 1 ? node.data.matchAll(/[\p{L}\d]+/gu) : []) {
        const isBroken = linesOf(node, word.index, word.index + word[0].length).length > 1;
        if (isBroken && word[0].length <= LONGEST_WORD) report(`breaks within "${word[0]}"`);
      }
      const seen = lines.flatMap((line) => inView(inked(line, element), element, report));
      found.push(...seen.map((line) => ({ node, element, line, report })));
    }
    return found;
  }

  function checkOverlaps(found) {
    const badges = [
      ...all(BADGES).map((e) => [e, named(e), e.getBoundingClientRect()]),
      ...all(".card.cut").flatMap((e) => drawnBy(e, "::after").map((at) => [null, "Cut", at])),
      ...all(".hand[data-whose]").flatMap((e) => drawnBy(e, "::before").map((at) => [null, "a hand's tag", at])),
      ...all(".face b").flatMap((e) => drawnBy(e, "::after").map((at) => [null, "a pip", at])),
    ];
    // The tabs and a table's heads stay still while the rest scrolls under them.
    const layer = (element) => element.closest("nav, #throws > thead");
    found.forEach(({ node, element, line, report }, at) => {
      for (const other of found.slice(at + 1)) {
        if (other.node !== node && meet(line, other.line) && layer(element) === layer(other.element))
          report(`overlaps ${quoted(other.node.data)}`);
      }
      for (const [badge, name, place] of badges) {
        if (meet(line, place) && !badge?.contains(element) && !layer(element)) report(`is covered by ${name}`);
      }
    });
  }

  function checkCards(faults) {
    for (const card of all(".laid:has(em)")) {
      const [pips, badge] = [".face i", "em"].map((part) => card.querySelector(part).getBoundingClientRect());
      if (meet(pips, badge)) faults.add("a badge covers the pips");
    }
    for (const card of all(".card.cut")) {
      const pips = card.querySelector(".face i"), [label] = drawnBy(card, "::after");
      // A card with no suit has a frame where its pips would be.
      const hasPips = pips && isShown(pips) && getComputedStyle(pips).maskImage !== "none";
      if (label && hasPips && meet(label, pips.getBoundingClientRect()))
        faults.add("Cut covers the pips");
    }
  }

  function checkTracks(faults) {
    for (const track of all(".board .track")) {
      const wood = track.parentElement.querySelector(".wood").getBBox(), path = track.getBBox();
      const half = parseFloat(getComputedStyle(track).strokeWidth) / 2;
      const margins = [path.x - wood.x, wood.x + wood.width - path.x - path.width,
        path.y - wood.y, wood.y + wood.height - path.y - path.height];
      if (Math.min(...margins) < half) faults.add("a track runs off the wood");
    }
  }

  return Object.entries(views).flatMap(([name, html]) => {
    const faults = new Set();
    root.innerHTML = html;
    for (const fold of root.querySelectorAll("details")) fold.open = true;
    checkOverlaps(texts(faults));
    checkCards(faults);
    checkTracks(faults);
    return [...faults].map((fault) => [name, fault]);
  });
}
