// Lists the parts that overlap or are cut off. A part in a list that the user can scroll counts as far as it is in view,
// except those that nobody would scroll for.
(selector) => {
  const SLACK_PX = 1;
  const ALWAYS_WHOLE = "#stop, .notice, #badges li";
  const faults = [];
  const nameOf = (part) => `<${part.localName}#${part.id}.${part.className}> ${part.textContent.trim().slice(0, 30)}`;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK_PX && bottom - top > SLACK_PX;
  const exceeds = (inner, outer, low, high) => inner[low] < outer[low] - SLACK_PX || inner[high] > outer[high] + SLACK_PX;

  const partInView = (part, box) => {
    for (let around = part.parentElement; around && hasArea(box); around = around.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(around);
      if (overflowX === "visible" && overflowY === "visible") continue;
      const frame = around.getBoundingClientRect();
      const cutOff = exceeds(box, frame, "left", "right") || exceeds(box, frame, "top", "bottom");
      if (cutOff && (overflowY === "hidden" || part.matches(ALWAYS_WHOLE))) faults.push(`${nameOf(part)} is cut off by ${nameOf(around)}`);
      box = common(box, frame);
    }
    if (hasArea(box) && (box.left < -SLACK_PX || box.right > innerWidth + SLACK_PX)) faults.push(`${nameOf(part)} is beside the window`);
    return box;
  };

  const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility({ opacityProperty: true }));
  const boxes = parts.map((part) => partInView(part, part.getBoundingClientRect()));
  parts.forEach((part, index) => {
    if (part.matches("button, .notice, aside, section") && part.scrollWidth > part.clientWidth + SLACK_PX) {
      faults.push(`${nameOf(part)} is too narrow for its words`);
    }
    parts.slice(0, index).forEach((other, at) => {
      if (!other.contains(part) && hasArea(common(boxes[index], boxes[at]))) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    });
  });

  const slide = document.querySelector("#board .slide");
  const texts = slide && document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); texts?.nextNode(); ) {
    range.selectNode(texts.currentNode);
    partInView(texts.currentNode.parentElement, range.getBoundingClientRect());
  }
  return faults;
};
