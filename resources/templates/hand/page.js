"use strict";
// Without this script the page lists every beat, one below the other.
const all = (selector) => [...document.querySelectorAll(selector)];
const beats = all(".beat");
const stops = all(".strip button");
const rows = all("tbody tr");
const opening = beats.findIndex((beat) => beat.classList.contains("opening"));
let at = opening;

function show(wanted) {
  at = Math.max(0, Math.min(beats.length - 1, wanted));
  for (const list of [beats, stops, rows]) {
    list.forEach((item, index) => item.setAttribute("aria-current", index === at));
  }
  const pieces = beats[at].dataset.pieces.split(" ");
  all(".felt [id]").forEach((piece) => piece.classList.toggle("lit", pieces.includes(piece.id)));
  const strip = stops[at].parentElement;
  strip.scrollLeft = stops[at].offsetLeft - (strip.clientWidth - stops[at].clientWidth) / 2;
}

// A frame's size is known before its pixels are decoded, which happens only once it is in view.
function admit(frame, stop) {
  const most = Number(document.body.dataset.mostPixels);
  const side = Math.max(frame.naturalWidth, frame.naturalHeight);
  if (side === 0 || side > most) {
    frame.replaceWith(side ? `The frame is larger than ${most} by ${most} pixels.` : "The frame is damaged.");
  } else {
    frame.className = "admitted";
    stop.prepend(Object.assign(frame.cloneNode(), {alt: ""}));
  }
}

const moves = {first: () => 0, back: () => at - 1, next: () => at + 1, last: () => Infinity, difference: () => opening};
const keys = new Map([["Home", "first"], ["ArrowLeft", "back"], ["ArrowRight", "next"], ["End", "last"], ["d", "difference"]]);
if (beats.length > 0) {
  document.body.className = "stepping";
  all("nav button").forEach((button) => button.addEventListener("click", () => show(moves[button.id]())));
  [stops, rows].forEach((list) => list.forEach((item, index) => item.addEventListener("click", () => show(index))));
  addEventListener("keydown", (event) => {
    if (keys.has(event.key) && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      show(moves[keys.get(event.key)]());
    }
  });
  addEventListener("load", () => {
    beats.forEach((beat, index) => beat.querySelectorAll("img").forEach((frame) => admit(frame, stops[index])));
    show(at);
  });
  show(at);
}
