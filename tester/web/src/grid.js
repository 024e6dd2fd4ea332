// The cell numbering of game.Grid, which has a margin of one row above the maze.

/**
 * @param {GamePageData} page
 * @param {number} cell
 */
export function getRow(page, cell) {
  return Math.floor(cell / page.stride) - 1;
}

/**
 * @param {GamePageData} page
 * @param {number} cell
 */
export function getColumn(page, cell) {
  return cell % page.stride;
}

/**
 * @param {GamePageData} page
 * @param {number} row
 * @param {number} column
 */
export function getCell(page, row, column) {
  return (row + 1) * page.stride + column;
}
