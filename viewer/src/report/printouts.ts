// A list as R, NumPy or pandas prints it, cut down to its items.

const PROMPT = /^(?:Out)?\[\d+\]:\s*/;
/** `array([1, 2], dtype=int32)` and `Index(['a'], dtype='object', name='id')`. */
const CONSTRUCTOR = /^[\w.]+\(\s*(\[.*?\])\s*(?:,\s*\w+=.*)?\)$/s;
/** NumPy's scalars in a Python list: `np.int64(7)` and `np.str_('a')`. */
const SCALAR = /\bnp\.\w+\(('[^']*'|"[^"]*"|[^()]*)\)/g;
const BRACKETS = /^c?[[({](.*)[\])}]$/s;
/** R starts each line with the position of its first item: `[13] "m" "n"`. */
const POSITION = /^ *\[\d+\] +(?=\S)/gm;
/** The lines around a pandas Series or array, and under an R factor. */
const REMARK = /^(?:<\w+Array>$|(?:Name|Length|dtype|(?:\d+ )?Levels): |Categories \().*/gm;
const SERIES_FOOTER = /^(?:(?:Name|Length): .*)?dtype: /m;

/** The lines of items. `isId` tells which of a Series' two columns is meant. */
export function printedLines(text: string, isId: (item: string) => boolean): string[] {
  const bare = text.replace(PROMPT, "").replace(POSITION, "").replace(REMARK, "").trim();
  const list = bare.replace(SCALAR, "$1").replace(CONSTRUCTOR, "$1");
  const lines = list.replace(BRACKETS, "$1").split(/\s*[\r\n]\s*/);
  return SERIES_FOOTER.test(text) && !BRACKETS.test(list) ? seriesColumn(lines, isId) : lines;
}

/** The ids are a Series' index, as in `distortion.nlargest()`, or its values, as in `table["id"]`. */
function seriesColumn(lines: string[], isId: (item: string) => boolean): string[] {
  // A line with one cell is the index's name.
  const rows = lines.map((line) => line.split(/ {2,}/)).filter((cells) => cells.length > 1);
  const [index, values] = [0, -1].map((column) => rows.map((cells) => cells.at(column) as string));
  const lead = index.filter(isId).length - values.filter(isId).length;
  const indexOnlyCounts = index.every((label, i) => label === String(i));
  return lead > 0 || (lead === 0 && !indexOnlyCounts) ? index : values;
}
