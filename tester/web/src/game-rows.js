// Sorts and filters the rows of the table of games, which are indices of its columns.

/** A label such as 007 is text, as in results.Column. */
const NUMBER = /^[+-]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const CONDITION = /^([^<>=!]*)(<=|>=|!=|==|=|<|>)(.*)$/s;

/** @type {Record<string, (value: number | string, operand: number | string) => boolean>} */
const OPERATORS = {
  '<': (value, operand) => value < operand,
  '<=': (value, operand) => value <= operand,
  '>': (value, operand) => value > operand,
  '>=': (value, operand) => value >= operand,
  '=': (value, operand) => value === operand,
  '==': (value, operand) => value === operand,
  '!=': (value, operand) => value !== operand,
};

/** A filter that cannot be evaluated. Its message is for the user. */
export class FilterError extends Error {}

/** @param {string} text */
function parseNumber(text) {
  return NUMBER.test(text) ? Number(text) : NaN;
}

/**
 * @param {string} first
 * @param {string} second
 */
function compareTexts(first, second) {
  return Number(first > second) - Number(first < second);
}

export class GameRows {
  /** @type {Float64Array[]} by column, filled on first use */
  #numbers = [];

  /** @param {GamesBlock['columns']} columns */
  constructor(columns) {
    this.columns = columns;
  }

  /**
   * All rows: numbers in order, then texts in order, then empty cells. Ties stay in the order of their seeds.
   * @param {number} column
   * @param {number} direction 1 for ascending, -1 for descending
   */
  sortRows(column, direction) {
    const { texts } = this.columns[column];
    const numbers = this.#getNumbers(column);
    const rows = [...texts.keys()];
    return rows.filter((row) => !Number.isNaN(numbers[row]))
      .sort((first, second) => direction * (numbers[first] - numbers[second]))
      .concat(
        rows.filter((row) => Number.isNaN(numbers[row]) && texts[row] !== '')
          .sort((first, second) => direction * compareTexts(texts[first], texts[second])),
        rows.filter((row) => texts[row] === ''));
  }

  /**
   * @param {number[]} rows
   * @param {string} filter terms joined by commas or `and`: conditions such as `D>=10`, or texts to find in any column
   * @throws {FilterError}
   */
  filterRows(rows, filter) {
    const terms = filter.split(/,|\sand\s/i).map((term) => term.trim()).filter((term) => term !== '');
    return terms.reduce((remaining, term) => remaining.filter(this.#parseTerm(term)), rows);
  }

  /**
   * @param {string} term
   * @returns {(row: number) => boolean}
   */
  #parseTerm(term) {
    const [, name, operator, operand] = CONDITION.exec(term)?.map((part) => part.trim()) ?? [];
    if (operator === undefined) {
      const pattern = new RegExp(term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
      // One search of a whole column is much faster than one for each cell, and excludes most columns.
      const candidates = this.columns.filter(({ texts }) => pattern.test(texts.join('\n')));
      return (row) => candidates.some(({ texts }) => pattern.test(texts[row]));
    }
    return this.#createCondition(this.#findColumn(name), operator, operand);
  }

  /**
   * As with --where, an empty cell matches nothing, and an operand that a cell has verbatim is compared as text.
   * @param {number} column
   * @param {string} operator
   * @param {string} operand
   * @returns {(row: number) => boolean}
   */
  #createCondition(column, operator, operand) {
    const { name, texts } = this.columns[column];
    const numbers = this.#getNumbers(column);
    const number = parseNumber(operand);
    const compare = OPERATORS[operator];
    const isOrdering = /[<>]/.test(operator);
    if (Number.isNaN(number) && (isOrdering || !numbers.some(Number.isNaN))) {
      throw new FilterError(`${name} ${operator} needs a number, got '${operand}'`);
    }
    if (Number.isNaN(number) || (!isOrdering && texts.includes(operand))) {
      return (row) => texts[row] !== '' && compare(texts[row].toLowerCase(), operand.toLowerCase());
    }
    return (row) => texts[row] !== '' && compare(numbers[row], number);
  }

  /** @param {string} name in any letter case, unless two columns differ only in that */
  #findColumn(name) {
    const names = this.columns.map((column) => column.name);
    const index = names.includes(name) ? names.indexOf(name)
      : names.findIndex((candidate) => candidate.toLowerCase() === name.toLowerCase());
    if (index < 0) {
      throw new FilterError(`No column is named '${name}'`);
    }
    return index;
  }

  /** @param {number} column */
  #getNumbers(column) {
    return (this.#numbers[column] ??= new Float64Array(this.columns[column].texts.map(parseNumber)));
  }
}
