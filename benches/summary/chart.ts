// Grouped horizontal bars, in panels side by side, as SVG for light and dark pages.

export interface Panel {
  title: string;
  /** One speed for each series, in the legend's order. */
  groups: { name: string; speeds: number[] }[];
}

const NAMES_WIDTH = 140;
const PANEL_WIDTH = 330;
const LONGEST_BAR = 270;
const TOP = 100;
const BAR_HEIGHT = 12;
const GROUP_HEIGHT = 50;

const STYLE = `
svg { --paper: #fff; --ink: #1c2330; --s0: #2458d3; --s1: #8d96a5; --s2: #c9741a; }
@media (prefers-color-scheme: dark) {
  svg { --paper: #14181f; --ink: #e6e9ef; --s0: #7aa5ff; --s1: #6c7686; --s2: #e5a054; }
}
text { font: 13px system-ui, sans-serif; fill: var(--ink); dominant-baseline: central; }
.heading { font-weight: 600; font-size: 15px; }
.figure { font-size: 11px; }
.paper { fill: var(--paper); }
.s0 { fill: var(--s0); } .s1 { fill: var(--s1); } .s2 { fill: var(--s2); }
`;

function element(name: string, attributes: Record<string, string | number>, body = ""): string {
  const pairs = Object.entries(attributes).map(([key, value]) => `${key}="${String(value)}"`);
  return `<${name} ${pairs.join(" ")}>${body}</${name}>`;
}

function bar(x: number, y: number, width: number, series: number, label: string): string {
  const [height, kind] = [BAR_HEIGHT - 1, `s${String(series)}`];
  return (
    element("rect", { x, y, width, height, rx: 2, class: kind }) +
    element("text", { x: x + width + 5, y: y + height / 2, class: "figure" }, label)
  );
}

export function drawChart(title: string, series: string[], panels: Panel[]): string {
  const names = panels[0]?.groups.map((group) => group.name) ?? [];
  const fastest = Math.max(...panels.flatMap(({ groups }) => groups.flatMap((g) => g.speeds)));
  const width = NAMES_WIDTH + panels.length * PANEL_WIDTH;
  const height = TOP + names.length * GROUP_HEIGHT;
  const parts = [
    `<title>${title}</title><style>${STYLE}</style>`,
    element("rect", { width, height, rx: 8, class: "paper" }),
    element("text", { x: 16, y: 24, class: "heading" }, title),
    ...series.map((name, index) => bar(16 + 110 * index, 44, 18, index, name)),
    ...names.map((name, row) =>
      element("text", { x: 16, y: TOP + row * GROUP_HEIGHT + BAR_HEIGHT }, name),
    ),
  ];
  panels.forEach((panel, column) => {
    const x = NAMES_WIDTH + column * PANEL_WIDTH;
    parts.push(element("text", { x, y: TOP - 18, class: "heading" }, panel.title));
    panel.groups.forEach(({ speeds }, row) => {
      speeds.forEach((speed, index) => {
        const y = TOP + row * GROUP_HEIGHT + index * BAR_HEIGHT;
        const length = Math.round((LONGEST_BAR * speed) / fastest);
        parts.push(bar(x, y, length, index, `${speed.toFixed(1)}×`));
      });
    });
  });
  const viewBox = `0 0 ${String(width)} ${String(height)}`;
  const root = { xmlns: "http://www.w3.org/2000/svg", viewBox, width, height, role: "img" };
  return `${element("svg", root, parts.join("\n"))}\n`;
}
