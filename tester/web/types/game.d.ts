// The data of a game page, as view.GamePage writes it. A cell is an index of game.Grid; steps are in ascending order.

/** The colors of view.Palette by name, as #rrggbb. */
type Palette = Record<string, string>;

interface CellLog {
  steps: Int32Array;
  cells: Int32Array;
}

/** A value that changes over time: values[i] holds from steps[i] until the next change. */
interface StepFunction<Values> {
  steps: Int32Array;
  values: Values;
}

interface GameData {
  name: string;
  /** A or B. */
  letter: string;
  color: string;
  stepCount: number;
  /** The name of a game.Status. */
  status: string;
  /** The start, and each cell that the player entered. */
  path: CellLog;
  /** The target of each drilling step. */
  drills: CellLog;
  /** For each entry of `drills`, the number of drilling steps that its cell has had, from 1 to `drillTime`. */
  drillProgress: Int32Array;
  /** The center of each collapse. */
  collapses: CellLog;
  /** Each change of a cell from open to blocked, or back. */
  toggles: CellLog;
  buriedCoins: CellLog;
  /** By the name of a view.EventType. */
  events: Record<string, CellLog>;
  /** The text of each entry of `events.NOTE`. */
  notes: string[];
  /** Each reported route, in the encoding of html.RouteEncoder. */
  routes: StepFunction<number[][]>;
  /** How many waypoints of the current route the player has not reached. */
  remainingWaypoints: StepFunction<number[]>;
}

interface FigureData {
  name: string;
  label: string;
  /** For each game. Absent for the step and the position, which the page has as numbers. */
  texts?: StepFunction<string[]>[];
  /** For each game, values at equal intervals from step 0 to its last step. */
  chart?: { color: string; curves: number[][] };
}

interface ActionData {
  name: string;
  /** The bound characters, in lower case. If there are none, `keyLabel` names the key. */
  characters: string;
  keyLabel: string;
  description: string;
  /** The color of the timeline's ticks for the event that the action jumps to. */
  markColor?: string;
}

interface GamePageData {
  palette: Palette;
  /** From the oldest part of the path to the newest. */
  pathColors: string[];
  /** The title, and the lines under it. */
  heading: string[];
  width: number;
  height: number;
  stride: number;
  drillTime: number;
  openCells: Int32Array;
  coinCells: Int32Array;
  exits: Int32Array;
  /** For each exit, the direction out of the maze: 0 is north, and the others follow clockwise. */
  exitDirections: Int32Array;
  games: GameData[];
  figures: FigureData[];
  legend: { marker: string; label: string }[];
  actions: ActionData[];
  /** By the name of a view.EventType. */
  eventLabels: Record<string, string>;
  stepsPerSecond: number;
  /** The step to pause at. If absent, the game plays from its start. */
  initialStep?: number;
  /** The first step at which two games' moves differ, or -1. */
  firstDifference: number;
}

interface Point {
  x: number;
  y: number;
}
