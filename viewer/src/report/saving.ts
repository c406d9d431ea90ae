// A picture or a chart as a PNG file, with its title and legend. The browser lays it out, as on the page.
import { button, type Child, copy, download, html, styleText, svg } from "../core/dom";
import type { Page } from "./page";

/** The least width of what is saved, in CSS pixels; and the file's, which is 20 cm at 300 dots an inch. */
const [LAYOUT_WIDTH, FILE_WIDTH] = [640, 2400];

export interface Sheet {
  title: string;
  /** What tells its file from others of the same figure, such as the embedding and the measure. */
  variant: (string | false)[];
  /** What the title leaves out, such as the embedding. */
  details: (string | false)[];
  /** Is or holds what `Redraws` draws. */
  body: HTMLElement;
  /** Called once the body is drawn. */
  legend: () => Child;
}

export function saveButton(page: Page, name: string, sheet: () => Sheet): HTMLElement {
  return button("Save", () => save(page, name, sheet), {
    class: "quiet save",
    title: "Save as PNG, with its title and legend",
    "aria-label": `Save ${name}`,
  });
}

/** The sheet, and a copy of its body that shows the same at a size for print. */
function enlarged({ redraws }: Page, sheet: () => Sheet): Sheet & { made: HTMLElement; scale: number } {
  const { body } = sheet();
  const { offsetWidth, offsetHeight, style } = body;
  const width = Math.max(LAYOUT_WIDTH, offsetWidth);
  const scale = Math.max(2, FILE_WIDTH / width);
  style.width = `${width}px`;
  if (!body.matches(".quality")) style.height = `${Math.round((offsetHeight * width) / offsetWidth)}px`;
  redraws.drawNow(body, scale);
  // Read now, since at this size a map may show a slightly different range.
  const asDrawn = { ...sheet(), made: copy(body), scale };
  style.width = style.height = "";
  redraws.drawNow(body);
  return asDrawn;
}

async function save(page: Page, name: string, describe: () => Sheet): Promise<void> {
  const { title, variant, details, body, legend, made, scale } = enlarged(page, describe);
  const sheet = html(
    "div",
    { class: "veridim sheet" },
    html("h2", {}, title),
    html("p", { class: "note" }, [page.report.title, ...details].filter(Boolean).join(" · ")),
    made,
    html("div", { class: "legend" }, legend()),
  );
  body.closest(".report")?.append(sheet);
  const { left, top, width, height } = sheet.getBoundingClientRect();
  const file = html("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const pen = Object.assign(file.getContext("2d") as CanvasRenderingContext2D, { fillStyle: "#fff" });
  pen.fillRect(0, 0, file.width, file.height);
  pen.scale(scale, scale);
  // Markup does not carry what a canvas shows, so the canvases go under the rest.
  for (const canvas of sheet.querySelectorAll("canvas")) {
    const box = canvas.getBoundingClientRect();
    pen.drawImage(canvas, box.left - left, box.top - top, box.width, box.height);
    canvas.style.visibility = "hidden";
  }
  const content = svg("foreignObject", { width, height }, html("style", {}, styleText(body)), sheet);
  const markup = new XMLSerializer().serializeToString(svg("svg", { width, height }, content));
  // XML has no way to write control characters, which a user's names may hold.
  const lawful = markup.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(lawful)}` });
  await image.decode();
  pen.drawImage(image, 0, 0, width, height);
  const parts = [page.report.title, name.replace(/^the /i, ""), ...variant].filter(Boolean);
  const stem =
    parts
      .join(" ")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "veridim";
  file.toBlob((png) => png && download(png, `${stem}.png`));
}
