// The data of a run page, as report.RunPage writes it.

/** Labels and their values. */
interface FieldsBlock {
  type: 'fields';
  title: string;
  fields: Record<string, string>;
  warnings: string[];
}

/** The first row holds the column headings. */
interface TableBlock {
  type: 'table';
  title: string;
  rows: string[][];
}

interface SeedsBlock {
  type: 'seeds';
  title: string;
  /** `link` is the relative URL of the game's page. */
  seeds: { seed: string; description: string; command: string; link?: string }[];
}

interface SeriesData {
  /** An index of `PlotsBlock.legend`. */
  index: number;
  /** Estimates with their 95% intervals. An undefined value is null. */
  points: { x: number; y: number | null; low: number | null; high: number | null; label: string }[];
  /** Single games, as [x, y]. */
  dots: number[][];
}

interface PlotData {
  title: string;
  xTicks: number[];
  yTicks: number[];
  series: SeriesData[];
}

interface PlotsBlock {
  type: 'plots';
  title: string;
  legend: string[];
  /** The y value of a dashed line. */
  reference?: number;
  plots: PlotData[];
}

interface GamesBlock {
  type: 'games';
  title: string;
  /** Each column has a text for each game, empty if the game has no value. The first is the seed. */
  columns: { name: string; texts: string[] }[];
  /** Joined with a seed, these give the command that shows its game. */
  commandParts: string[];
  /** The relative URLs of game pages, by seed. */
  links: Record<string, string>;
}

type Block = FieldsBlock | TableBlock | SeedsBlock | PlotsBlock | GamesBlock;

interface RunPageData {
  palette: Palette;
  title: string;
  blocks: Block[];
}
