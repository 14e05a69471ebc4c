// Counts a hand while Python is on its way, from a table that the Python scorer wrote.
// It follows the taps only to show them. Python replays every one, and then takes the page over.
window.earlyCount = function () {
  "use strict";
  var HELD = 4;
  var CUT = HELD;
  var JACK = 11;
  var KING = 13;
  var LETTERS = " A23456789TJQK";
  var FIRST_CODE = "#".charCodeAt(0);
  var WHOSE = { "": "", pone: "Pone's hand", dealer: "Dealer's hand" };
  var table = JSON.parse(document.getElementById("count-table").textContent);
  var result = document.getElementById("result");
  var hand = document.querySelector(".hand");
  var onward = document.querySelector(".keypad .actions").lastChild;
  var ranks = document.getElementById("ranks");
  var suits = document.getElementById("suits");
  var crib = document.querySelector("[data-do^=SetCrib]");
  var proofs = table.proofs.split(" ");
  var standIns = new Map();
  var welcome = result.innerHTML;
  var isOpen = false;
  var state, steps;

  function all(selector) {
    return Array.prototype.slice.call(document.querySelectorAll(selector));
  }

  // The keys stay the same elements, so that a finger that is down at the hand-over still counts.
  var built = all("#result, .hand, .hand > *, .keypad button").map(function (node) {
    return { node: node, attributes: Array.prototype.map.call(node.attributes, function (one) { return [one.name, one.value]; }), inside: node.matches("#result, .card") ? node.innerHTML : null };
  });

  // Shows some markup in place of a part of the built page. With no markup, the part comes back.
  function swap(part, markup) {
    var shown = standIns.get(part) || part;
    var holder = document.createElement("div");
    holder.innerHTML = markup || "";
    var next = holder.firstChild || part;
    if (next !== shown) shown.replaceWith(next);
    standIns.set(part, next);
    return next;
  }

  function restore() {
    [onward, ranks, suits].forEach(function (part) { swap(part); });
    built.forEach(function (was) {
      was.node.getAttributeNames().forEach(function (name) { if (name !== "tabindex") was.node.removeAttribute(name); });
      was.attributes.forEach(function (pair) { was.node.setAttribute(pair[0], pair[1]); });
      if (was.inside !== null) was.node.innerHTML = was.inside;
    });
  }

  function fresh(more) {
    return Object.assign({ held: [], cut: null, cutFirst: false, picked: null, latest: null, crib: false, seat: "" }, more);
  }

  function cardAt(slot) {
    return slot === CUT ? state.cut : state.held[slot] || null;
  }

  function others(slot) {
    return [0, 1, 2, 3, CUT].filter(function (at) { return at !== slot; }).map(cardAt).filter(Boolean);
  }

  function isTaken(rank, suit, slot) {
    var alike = others(slot).filter(function (card) { return card.rank === rank; });
    return alike.length >= 4 || (suit !== "" && alike.some(function (card) { return card.suit === suit; }));
  }

  function cursor() {
    if (state.picked !== null) return state.picked;
    return state.held.length < HELD ? state.held.length : state.cut ? null : CUT;
  }

  function target() {
    return state.picked === null ? state.latest : state.picked;
  }

  // With no card, this deletes.
  function put(slot, card) {
    var held = state.held.slice();
    if (slot !== CUT) held.splice.apply(held, card ? [slot, 1, card] : [slot, 1]);
    var cut = slot === CUT ? card : state.cut;
    var cutFirst = Boolean(cut) && (state.cutFirst || held.length < HELD);
    return fresh({ held: held, cut: cut, cutFirst: cutFirst, latest: card ? slot : null, crib: state.crib, seat: state.seat });
  }

  function deleted() {
    var slot = target();
    if (slot === null || !cardAt(slot)) slot = state.cut && !(state.held.length && state.cutFirst) ? CUT : state.held.length - 1;
    return put(slot, null);
  }

  // The state after the tap of a named key, or nothing if only Python knows what that key does.
  function after(name) {
    var value = (/=(?:'|)(\w+)/.exec(name) || [])[1];
    var card = cardAt(name.indexOf("TapRank") ? target() : cursor());
    switch (name.split("(")[0]) {
      case "TapRank":
        return put(cursor(), { rank: +value, suit: card && !isTaken(+value, card.suit, cursor()) ? card.suit : "" });
      case "TapSuit":
        return put(target(), { rank: card.rank, suit: card.suit === value ? "" : value });
      case "Delete":
        return deleted();
      case "PickSlot":
        var slot = +value === CUT ? CUT : Math.min(+value, state.held.length);
        return Object.assign({}, state, { picked: slot === state.picked ? null : slot });
      case "SetCrib":
        return Object.assign({}, state, { crib: !state.crib });
      case "Key.CLEAR":
        var keeps = state.held.length && state.cutFirst && state.seat;
        return fresh(keeps ? { cut: state.cut, cutFirst: true, crib: state.crib, seat: state.seat } : {});
      case "Key.NEXT_HAND":
        return fresh(state.crib ? { seat: "pone" } : { cut: state.cut, cutFirst: true, crib: state.seat === "dealer", seat: "dealer" });
    }
  }

  // The place of the five cards in the table.
  function lookUp() {
    var wanted = others().map(function (card) { return card.rank; }).sort(function (a, b) { return a - b; });
    var before = 0;
    // Counts the patterns that come before this one.
    (function walk(depth, from, isBelow) {
      if (depth === wanted.length) before += isBelow ? 1 : 0;
      else for (var rank = from; rank <= (isBelow ? KING : wanted[depth]); rank++) walk(depth + 1, rank, isBelow || rank < wanted[depth]);
    })(0, 1, false);
    return before;
  }

  // Every way to fill in the suits that were left out, as five suits.
  function suitings() {
    return others().reduce(function (ways, card, slot) {
      return ways.flatMap(function (way) {
        return (card.suit ? [card.suit] : Object.keys(table.suitNames)).filter(function (suit) {
          return !way.some(function (other, at) { return other === suit && cardAt(at).rank === card.rank; });
        }).map(function (suit) { return way.concat(suit); });
      });
    }, [[]]);
  }

  // What the suits could bring. This only chooses what to ask and to say, and never scores.
  function suitsCouldBring() {
    var flush = new Set();
    var nobs = new Set();
    suitings().forEach(function (way) {
      flush.add(new Set(way.slice(0, HELD)).size > 1 ? "no" : way[0] === way[CUT] ? "all" : "held");
      nobs.add(state.held.some(function (card, at) { return card.rank === JACK && way[at] === way[CUT]; }));
    });
    return { flush: ["no", "held", "all"].filter(function (answer) { return flush.has(answer); }), nobs: nobs };
  }

  function stillToAdd() {
    var could = suitsCouldBring();
    var flush = could.flush.join() !== "no";
    var nobs = could.nobs.has(true);
    return flush && nobs ? "A flush or nobs" : flush ? "A flush" : nobs ? "Nobs" : "";
  }

  function nameOf(card) {
    return table.rankNames[card.rank] + (card.suit && " of " + table.suitNames[card.suit]);
  }

  function lookOf(card) {
    return "suit-" + (card.suit || "none") + " rank-" + card.rank;
  }

  function smallCard(card) {
    return '<span class="small-card ' + lookOf(card) + '" role="img" aria-label="' + nameOf(card) + '">' + table.faces[card.rank] + table.suitSigns[card.suit] + "</span>";
  }

  function chips() {
    var rising = [0, 1, 2, 3, CUT].sort(function (a, b) { return cardAt(a).rank - cardAt(b).rank; });
    return proofs[lookUp()].split("").map(function (code) {
      var chip = table.chips[code.charCodeAt(0) - FIRST_CODE];
      var slots = chip[2].map(function (at) { return rising[at]; });
      var tap = "Light(name='" + chip[0] + "', places=(" + slots.slice().sort().join(", ") + "))";
      return '<button class="chip" type="button" aria-pressed="false" data-do="' + tap + '"><span>' + chip[1] + '</span><span class="small-cards">' + slots.map(cardAt).map(smallCard).join("") + "</span></button>";
    }).join("");
  }

  // This follows `_card_keys` in the Count screen's view.
  function drawProof() {
    var could = suitsCouldBring();
    var isFlushOpen = could.flush.length > 1 && (!state.crib || could.flush.includes("all"));
    var flush = isFlushOpen ? table.askFlush[could.flush.join()] : "";
    if (flush && !others().some(function (card) { return card.suit; })) {
      swap(suits, '<div id="asking" class="keys suits">' + flush + crib.outerHTML + "</div>");
      flush = "";
    }
    var inside = flush + (could.nobs.size > 1 ? table.askNobs : "") + chips() + (state.cut.rank === JACK ? table.heels : "");
    swap(ranks, '<div id="proof" role="group" aria-label="Every point">' + inside + "</div>");
  }

  function drawResult() {
    var isWhole = state.held.length === HELD && state.cut;
    result.className = isWhole ? "plain" : "prompt";
    if (!isWhole) {
      result.innerHTML = state.held.length || state.cut ? table.prompts[HELD - state.held.length] : welcome;
      return;
    }
    result.innerHTML = table.answers[table.patterns.charCodeAt(lookUp()) - FIRST_CODE];
    if (stillToAdd()) {
      result.querySelector("small").textContent = "So far";
      result.appendChild(document.createElement("p")).textContent = stillToAdd() + " is still to be added, if there is one.";
    }
  }

  function drawCard(node, slot) {
    var card = cardAt(slot);
    var look = card ? lookOf(card) : "empty";
    var name = card ? nameOf(card) : "empty";
    node.className = "card " + look + (slot === CUT ? " cut" : "") + (slot === cursor() ? " next" : "");
    node.setAttribute("aria-pressed", slot === state.picked);
    node.firstChild.innerHTML = card ? '<span class="face"><b>' + table.faces[card.rank] + "</b><i></i></span>" : "";
    node.lastChild.textContent = (slot === CUT ? "Cut" : "Card " + (slot + 1)) + ": " + name;
  }

  function draw() {
    var suited = cardAt(target());
    var isEmpty = !state.held.length && !state.cut;
    var isNew = isEmpty && !state.crib && !state.seat;
    swap(ranks);
    swap(suits);
    drawResult();
    all(".hand > *").forEach(drawCard);
    var whose = state.crib ? "Crib" : WHOSE[state.seat];
    hand.setAttribute("aria-label", whose || "The cards");
    if (whose) hand.setAttribute("data-whose", whose);
    else hand.removeAttribute("data-whose");
    all("#ranks button").slice(0, KING).forEach(function (key, at) { key.disabled = cursor() === null || isTaken(at + 1, "", cursor()); });
    all("#suits .suit").forEach(function (key, at) {
      var suit = Object.keys(table.suitNames)[at];
      key.disabled = !suited || others(target()).some(function (card) { return card.rank === suited.rank && card.suit === suit; });
      key.setAttribute("aria-pressed", Boolean(suited) && suited.suit === suit);
    });
    document.querySelector("[data-do^=TapUnknown]").disabled = true;
    crib.setAttribute("aria-pressed", state.crib);
    crib.setAttribute("data-do", "SetCrib(on=" + (state.crib ? "False" : "True") + ")");
    document.querySelector("[data-do='FrameKey.UNDO']").disabled = isEmpty && !steps.length;
    document.querySelector("[data-do='Key.CLEAR']").disabled = isNew;
    var isHeld = state.held.length === HELD;
    if (isNew) swap(onward);
    else swap(onward, isHeld && !state.cut ? table.odds : table.onward[+state.crib]).disabled = !isHeld;
    if (cursor() === null) drawProof();
  }

  function readCards(text) {
    return (text.match(/[^CDHS-][CDHS]?/g) || []).map(function (word) {
      return { rank: LETTERS.indexOf(word[0]), suit: word.slice(1) };
    });
  }

  function writeCards(cards) {
    var words = cards.map(function (card) { return LETTERS[card.rank] + card.suit; });
    return words.join(cards.every(function (card) { return card.suit; }) ? "" : "-");
  }

  function link() {
    var params = { hand: writeCards(state.held), cut: writeCards(state.cut ? [state.cut] : []), crib: state.crib ? "on" : "", seat: state.seat };
    var query = Object.keys(params).filter(function (name) { return params[name]; }).map(function (name) { return name + "=" + params[name]; });
    return query.length ? "#count?" + query.join("&") : "#count";
  }

  function calculation(of) {
    return JSON.stringify([of.held, of.cut, of.crib, of.seat]);
  }

  return {
    restore: restore,
    link: link,
    // Whether the table can answer this link. It takes only links as the page itself writes them.
    open: function (hash) {
      // A shared link that has both ends of its seal was not cut short. Python checks the rest.
      hash = hash.replace(/\?sealed&(.*)&seal=[0-9a-f]{8}.*$/, "?$1").replace(/\.$/, "");
      if (isOpen && hash === link()) return true; // the Count tab leads back to the cards as they were left
      if (/^(#count|#?$)/.test(hash)) isOpen = false;
      var found = /^(?:#(?:count)?)?$|^#count\?(?:hand=((?:[A2-9TJQK][CDHS]){1,4}|[A2-9TJQK][CDHS]?(?:-[A2-9TJQK][CDHS]?){0,3})(?:&|$))?(?:cut=([A2-9TJQK][CDHS]?)(?:&|$))?(crib=on(?:&|$))?(?:seat=(pone|dealer))?$/.exec(hash);
      if (!found) return false;
      var held = readCards(found[1] || "");
      var cut = readCards(found[2] || "")[0] || null;
      var cutFirst = Boolean(cut) && (found[4] === "dealer" || held.length < HELD);
      state = fresh({ held: held, cut: cut, cutFirst: cutFirst, crib: Boolean(found[3]), seat: found[4] || "" });
      steps = [];
      if ([0, 1, 2, 3, CUT].some(function (slot) { return cardAt(slot) && isTaken(cardAt(slot).rank, cardAt(slot).suit, slot); })) return false;
      draw();
      isOpen = true;
      return true;
    },
    // Whether the tap could be shown.
    tap: function (name) {
      var isUndo = name === "FrameKey.UNDO";
      var next = isUndo ? steps.pop() || deleted() : after(name);
      if (!next) return false;
      if (!isUndo && calculation(next) !== calculation(state)) steps.push(state);
      state = next;
      draw();
      return true;
    },
  };
};
