// Prints the page to PDF, and reads it back with Poppler.
import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";

/** In points: the least that stays blank on each side. */
const MARGIN = 25;

export interface Sheet {
  /** In points. */
  size: number[];
  /** In the order drawn, with a space between words. */
  text: string;
}

/** Fails if a word stands in a margin. */
export async function print(page: Page, options: Parameters<Page["pdf"]>[0] = { preferCSSPageSize: true }): Promise<Sheet[]> {
  const boxes = execFileSync("pdftotext", ["-raw", "-bbox", "-", "-"], { input: await page.pdf(options), encoding: "utf8", maxBuffer: 1 << 26 });
  return boxes.split("<page ").slice(1).map((sheet) => {
    const [width, height] = sheet.match(/[\d.]+/g)!.map(Number) as [number, number];
    const words = [...sheet.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)];
    const isCut = ([, left, top, right, bottom]: string[]) => Math.min(Number(left), Number(top), width - Number(right), height - Number(bottom)) < MARGIN;
    expect(words.filter(isCut).map(([word]) => word)).toEqual([]);
    return { size: [width, height].map(Math.round), text: words.map((word) => word[5]).join(" ") };
  });
}
