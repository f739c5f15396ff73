import { InvalidArgumentError, Option } from "commander";

/** Less would not hold an answer's headings and the line that says what was cut. */
const MIN_BUDGET = 300;

/** For the queries whose JSON is complete, and whose text is cut to fit. */
export function textBudgetOption(): Option {
  return new Option("--budget <tokens>", "the most that the text may take (default: 4000)").argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= MIN_BUDGET) return Number(text);
    throw new InvalidArgumentError(`Give a whole number of tokens, ${MIN_BUDGET} or more.`);
  });
}
