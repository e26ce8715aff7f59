// Measures what a finger can press, and what can be read, on a phone's screen.

export const PHONES = [
  { width: 375, height: 553 },
  { width: 390, height: 720 },
  { width: 667, height: 340 },
  { width: 844, height: 390 },
];

// Runs in the page. Each target is scrolled to, as a finger could, and felt for round its middle.
function faultyTargets(root) {
  const LEAST = 44;
  const TARGETS = "button, a, input, select, textarea, summary, .setting :is(i, b)";
  const EDGE = LEAST / 2 - 2; // inside a border, and the tilt of the title's menu
  const FEELERS = [
    [0, 0],
    [-EDGE, 0],
    [EDGE, 0],
    [0, -EDGE],
    [0, EDGE],
  ];
  const isScrolledByForce = (element) =>
    (element.scrollTop > 0 && !/auto|scroll/.test(getComputedStyle(element).overflowY)) ||
    (element.scrollLeft > 0 && !/auto|scroll/.test(getComputedStyle(element).overflowX)) ||
    Boolean(element.parentElement && isScrolledByForce(element.parentElement));

  function faultOf(target) {
    target.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const reach = getComputedStyle(target, "::before"); // which may make it larger than it looks
    const tall = reach.position === "absolute" ? Number.parseFloat(reach.height) : 0;
    const size = [target.offsetWidth, Math.max(target.offsetHeight, Math.round(tall))];
    if (Math.min(...size) < LEAST) return `is ${size.join(" x ")}`;
    if (x < -1 || x + width > innerWidth + 1) return "runs off the side";
    if (isScrolledByForce(target.parentElement)) return "cannot be scrolled to";
    const other = FEELERS.map(([across, down]) =>
      document.elementFromPoint(x + width / 2 + across, y + height / 2 + down),
    ).find((felt) => !target.contains(felt));
    return other === undefined
      ? ""
      : `is under ${other?.className || other?.tagName || "the edge"}`;
  }

  const targets = [...root.querySelectorAll(TARGETS)]
    .filter((it) => it.checkVisibility())
    .map((it) => (it.type === "checkbox" ? it.closest("label") : it));
  if (targets.length === 0) return ["there is nothing to press"];
  const scrolled = [root, ...root.querySelectorAll("*")].map((it) => [it, it.scrollTop]);
  const faults = targets.flatMap((target) => {
    const fault = faultOf(target);
    const name = target.ariaLabel || target.textContent || target.parentElement.ariaLabel;
    return fault ? [`${target.localName} "${name}" ${fault}`] : [];
  });
  for (const [element, top] of scrolled) element.scrollTop = top;
  return faults;
}

// Runs in the page.
function faultyText(root) {
  const LEAST = 12;
  const styleOf = getComputedStyle;
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const isLayer = (it) =>
    /auto|scroll/.test(styleOf(it).overflowY) || /sticky|fixed/.test(styleOf(it).position);
  // A line's box is taller than its letters.
  const inked = ({ left, right, top, bottom, height }) => ({
    left: left + 1,
    right: right - 1,
    top: top + height * 0.3,
    bottom: bottom - height * 0.3,
  });
  const holds = (a, b) =>
    a.left <= b.left && b.right <= a.right && a.top <= b.top && b.bottom <= a.bottom;
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    const isLaidOut = element.checkVisibility({ contentVisibilityAuto: true });
    if (!data.trim() || !isLaidOut || element.closest(".unseen")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const boxes = around(element);
    const isShortened = boxes.some((it) => styleOf(it).textOverflow === "ellipsis");
    const lines = isShortened ? [] : [...range.getClientRects()].map(inked);
    texts.push({ data, element, lines, boxes, layer: boxes.find(isLayer) });
  }

  function faultOf(text) {
    const { element, lines, boxes, layer } = text;
    const size = Number.parseFloat(styleOf(element).fontSize);
    if (size < LEAST) return `is ${size} px`;
    const pans = element.closest(".chart-frame"); // the map scrolls both ways
    if (!pans && lines.some(({ left, right }) => left < 0 || right > innerWidth))
      return "runs off the side";
    const frames = boxes
      .slice(0, boxes.indexOf(layer))
      .filter((it) => it.matches("button, .menu") || styleOf(it).overflowY === "hidden");
    if (frames.some((it) => lines.some((line) => !holds(it.getBoundingClientRect(), line))))
      return "is out of its box";
    const other = texts.find(
      (it) =>
        it !== text && it.layer === layer && it.lines.some((a) => lines.some((b) => meet(a, b))),
    );
    return other ? `is over "${other.data}"` : "";
  }
  return texts.flatMap((text) => {
    const fault = faultOf(text);
    return fault ? [`"${text.data}" ${fault}`] : [];
  });
}

/** In words, each target in `locator` that is small or out of reach, and each text hard to read. */
export async function faultsIn(locator) {
  return [...(await locator.evaluate(faultyText)), ...(await locator.evaluate(faultyTargets))];
}
