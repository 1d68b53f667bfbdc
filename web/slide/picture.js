/** Cuts the user's picture into tiles. It is read on the device, and enters no link. */
import { BLANK } from "./tiles.js";

/** @type {{url: string, aspect: number} | null} */
let picture = null;

export const hasPicture = () => picture !== null;

/** @param {File} file */
export async function loadPicture(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    URL.revokeObjectURL(image.src);
    throw new Error(`${file.name} is no picture that this browser reads; try a JPEG or a PNG`);
  }
  if (picture) URL.revokeObjectURL(picture.url);
  picture = { url: image.src, aspect: image.naturalWidth / image.naturalHeight };
}

/**
 * A CSS background for each tile, so that the picture covers the goal. Layers lie side by side.
 * @param {import("./tiles.js").Square[]} goal
 */
export function tileBackgrounds(goal) {
  if (!picture) return null;
  const { url, aspect } = picture;
  const tiles = goal.filter(({ tile }) => tile !== BLANK);
  const layerWidth = Math.max(...tiles.map(({ column }) => column)) + 1;
  const columns = layerWidth * (Math.max(...tiles.map(({ layer }) => layer)) + 1);
  const rows = Math.max(...tiles.map(({ row }) => row)) + 1;
  const width = Math.max(columns, rows * aspect);
  const height = width / aspect;
  /** @type {(cells: number) => string} */
  const length = (cells) => `calc(var(--cell) * ${cells.toFixed(4)})`;
  return new Map(
    tiles.map(({ tile, row, column, layer }) => {
      const left = (columns - width) / 2 - layer * layerWidth - column;
      const top = (rows - height) / 2 - row;
      const place = `${length(left)} ${length(top)} / ${length(width)} ${length(height)}`;
      return [tile, `url("${url}") ${place} var(--tile)`];
    }),
  );
}
